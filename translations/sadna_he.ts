<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="he" sourcelanguage="en">
<context>
    <name>sadna::AllowedPathsEditor</name>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
    <message>
        <source>Allowed paths</source>
        <translation>נתיבים מותרים</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>הוספת תיקייה…</translation>
    </message>
    <message>
        <source>The agent&apos;s tools and commands reach no other files of yours.</source>
        <translation>הכלים והפקודות של הסוכן לא מגיעים לשום קובץ אחר שלך.</translation>
    </message>
    <message>
        <source>The project&apos;s folder</source>
        <translation>תיקיית הפרויקט</translation>
    </message>
    <message>
        <source>Access to %1</source>
        <translation>גישה אל ⁦%1⁩</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>קריאה בלבד</translation>
    </message>
    <message>
        <source>Read and write</source>
        <translation>קריאה וכתיבה</translation>
    </message>
    <message>
        <source>Allow a folder</source>
        <translation>התרת תיקייה</translation>
    </message>
</context>
<context>
    <name>sadna::ApprovalButtons</name>
    <message>
        <source>Allow</source>
        <translation>אישור</translation>
    </message>
    <message>
        <source>Allow in this conversation</source>
        <translation>אישור בשיחה זו</translation>
    </message>
    <message>
        <source>Always allow in this project</source>
        <translation>אישור קבוע בפרויקט</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>דחייה</translation>
    </message>
    <message>
        <source>Say why…</source>
        <translation>דחייה עם הסבר…</translation>
    </message>
    <message>
        <source>Deny and say why</source>
        <translation>דחייה עם הסבר</translation>
    </message>
    <message>
        <source>Tell the agent what to do instead, then press Enter to deny</source>
        <translation>מה על הסוכן לעשות במקום? Enter לדחייה</translation>
    </message>
    <message>
        <source>Message to the agent</source>
        <translation>הודעה לסוכן</translation>
    </message>
</context>
<context>
    <name>sadna::AttachmentBar</name>
    <message>
        <source>Attachments</source>
        <translation>קבצים מצורפים</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>בהכנה…</translation>
    </message>
    <message>
        <source>Edit %1 in the message</source>
        <translation>עריכת %1 בתוך ההודעה</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>הסרת %1</translation>
    </message>
</context>
<context>
    <name>sadna::Attachments</name>
    <message>
        <source>A message can have at most %1 attachments.</source>
        <translation>אפשר לצרף להודעה עד %1 קבצים.</translation>
    </message>
    <message>
        <source>Cannot attach %1. A message can have at most %2 attachments, of %3 MB together.</source>
        <translation>לא ניתן לצרף את %1. אפשר לצרף להודעה עד %2 קבצים, בגודל כולל של %3 מ״ב.</translation>
    </message>
</context>
<context>
    <name>sadna::BudgetDialog</name>
    <message>
        <source>Budgets</source>
        <translation>תקציבים</translation>
    </message>
    <message>
        <source>Caps in US dollars. A run pauses before a request that could pass one.</source>
        <translation>תקרות בדולרים. הרצה מושהית לפני בקשה שעלולה לחרוג מאחת מהן.</translation>
    </message>
    <message>
        <source>No cap</source>
        <translation>ללא תקרה</translation>
    </message>
    <message>
        <source>Each &amp;run in this project</source>
        <translation>&amp;כל הרצה בפרויקט הזה</translation>
    </message>
    <message>
        <source>Each c&amp;onversation in this project</source>
        <translation>כל &amp;שיחה בפרויקט הזה</translation>
    </message>
    <message>
        <source>Each &amp;day, over all projects</source>
        <translation>כל &amp;יום, בכל הפרויקטים</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>שמירה</translation>
    </message>
    <message>
        <source>Save and continue</source>
        <translation>שמירה והמשך</translation>
    </message>
    <message>
        <source>“%1” is not a cap. Write a number of dollars above zero, such as 2.50, or leave it empty.</source>
        <translation>הערך &quot;%1&quot; אינו תקרה. יש לכתוב סכום בדולרים גדול מאפס, למשל 2.50, או להשאיר ריק.</translation>
    </message>
</context>
<context>
    <name>sadna::Cards</name>
    <message>
        <source>Your approval is needed</source>
        <translation>נדרש אישורך</translation>
    </message>
    <message>
        <source>Your answer is needed</source>
        <translation>נדרשת תשובתך</translation>
    </message>
    <message>
        <source>Jump to latest</source>
        <translation>קפיצה לסוף</translation>
    </message>
</context>
<context>
    <name>sadna::ChangedFileList</name>
    <message>
        <source>new</source>
        <translation>חדש</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>נמחק</translation>
    </message>
    <message>
        <source>renamed from %1</source>
        <translation>השם הקודם: ⁦%1⁩</translation>
    </message>
    <message>
        <source>by a command, or by you</source>
        <translation>על ידי פקודה, או על ידך</translation>
    </message>
    <message>
        <source>by a command</source>
        <translation>על ידי פקודה</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>קבצים שהשתנו</translation>
    </message>
    <message>
        <source>mode %1</source>
        <translation>הרשאות %1</translation>
    </message>
</context>
<context>
    <name>sadna::ChangesPane</name>
    <message>
        <source>Changes</source>
        <translation>שינויים</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>זה לצד זה</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>שליחה</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>Click a changed line first, or go to one with Next change.</source>
        <translation>יש ללחוץ קודם על שורה שהשתנתה, או לעבור אליה עם &quot;השינוי הבא&quot;.</translation>
    </message>
    <message>
        <source>Up to step %L1</source>
        <translation>עד צעד %L1</translation>
    </message>
    <message>
        <source>Select a step in the timeline or the chat to see what it changed.</source>
        <translation>בחירת צעד בציר הזמן או בצ׳אט תציג מה הוא שינה.</translation>
    </message>
    <message>
        <source>No files have changed yet. Each edit shows here as a diff.</source>
        <translation>עדיין לא השתנו קבצים. כל עריכה תוצג כאן כהשוואה.</translation>
    </message>
    <message>
        <source>No files changed in this part of the conversation.</source>
        <translation>לא השתנו קבצים בחלק הזה של השיחה.</translation>
    </message>
    <message numerus="yes">
        <source>%n comment(s) for the agent</source>
        <translation>
            <numerusform>הערה אחת לסוכן</numerusform>
            <numerusform>%n הערות לסוכן</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing here that a git patch can hold.</source>
        <translation>אין כאן דבר שטלאי git יכול להכיל.</translation>
    </message>
    <message numerus="yes">
        <source>Copied a patch of %n file(s).</source>
        <translation>
            <numerusform>הועתק טלאי של קובץ אחד.</numerusform>
            <numerusform>הועתק טלאי של %n קבצים.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out, being outside the project: %1</source>
        <translation>הושמטו, כי הם מחוץ לפרויקט: ⁦%1⁩</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>קובץ אחד</numerusform>
            <numerusform>%Ln קבצים</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sadna::ChatHeader</name>
    <message>
        <source>Demo: scripted model</source>
        <translation>הדגמה: מודל מתוסרט</translation>
    </message>
    <message>
        <source>The replies are written in advance. The tools really run, on a temporary sample project.</source>
        <translation>התשובות נכתבו מראש. הכלים רצים באמת, על פרויקט זמני לדוגמה.</translation>
    </message>
    <message>
        <source>Git branch: %1</source>
        <translation>ענף git: ⁦%1⁩</translation>
    </message>
</context>
<context>
    <name>sadna::ChatPane</name>
    <message>
        <source>New conversation</source>
        <translation>שיחה חדשה</translation>
    </message>
</context>
<context>
    <name>sadna::Checklist</name>
    <message>
        <source>The agent&apos;s checklist</source>
        <translation>רשימת המשימות של הסוכן</translation>
    </message>
    <message>
        <source>Checklist: %1</source>
        <translation>משימות: %1</translation>
    </message>
</context>
<context>
    <name>sadna::Completer</name>
    <message>
        <source>Suggestions</source>
        <translation>הצעות</translation>
    </message>
    <message>
        <source>Listing the project&apos;s files…</source>
        <translation>רשימת הקבצים של הפרויקט נטענת…</translation>
    </message>
</context>
<context>
    <name>sadna::Composer</name>
    <message>
        <source>Attach files (%1)</source>
        <translation>צירוף קבצים (%1)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>עצירה</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>שליחה</translation>
    </message>
    <message>
        <source>Steer the agent… it reads this at its next step</source>
        <translation>הכוונת הסוכן… הוא יקרא זאת בצעד הבא</translation>
    </message>
    <message>
        <source>Ask the agent… @ for files, / for commands</source>
        <translation>מה לבקש מהסוכן? @ לקבצים, / לפקודות</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>כ־%1</translation>
    </message>
    <message>
        <source>To send about %1 tokens. The reply and the agent&apos;s further steps cost more.</source>
        <translation>לשליחת כ־%1 טוקנים. התשובה והצעדים הבאים של הסוכן יעלו יותר.</translation>
    </message>
    <message>
        <source>The cache has expired or is another model&apos;s, so the next message pays for all %1 tokens again: about %2. For a new topic, a new conversation costs less.</source>
        <translation>המטמון פג או שייך למודל אחר, ולכן ההודעה הבאה תחויב שוב על כל %1 הטוקנים: כ־%2. לנושא חדש, שיחה חדשה תעלה פחות.</translation>
    </message>
</context>
<context>
    <name>sadna::ConnectionForm</name>
    <message>
        <source>Its models cost nothing</source>
        <translation>המודלים שלו בחינם</translation>
    </message>
    <message>
        <source>Use it for new conversations</source>
        <translation>להשתמש בו בשיחות חדשות</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;שמירה</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>&amp;בדיקת החיבור</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>ש&amp;ם</translation>
    </message>
    <message>
        <source>Anthropic Messages</source>
        <translation>Anthropic Messages</translation>
    </message>
    <message>
        <source>OpenAI chat completions</source>
        <translation>OpenAI chat completions</translation>
    </message>
    <message>
        <source>OpenAI Responses</source>
        <translation>OpenAI Responses</translation>
    </message>
    <message>
        <source>&amp;Protocol</source>
        <translation>&amp;פרוטוקול</translation>
    </message>
    <message>
        <source>Server a&amp;ddress</source>
        <translation>&amp;כתובת השרת</translation>
    </message>
    <message>
        <source>API &amp;key</source>
        <translation>&amp;מפתח API</translation>
    </message>
    <message>
        <source>Default &amp;model</source>
        <translation>מ&amp;ודל ברירת מחדל</translation>
    </message>
    <message>
        <source>Type a model&apos;s id, or double-click one in the list below.</source>
        <translation>אפשר להקליד מזהה מודל, או ללחוץ פעמיים על מודל ברשימה שלמטה.</translation>
    </message>
    <message>
        <source>The first that the server lists</source>
        <translation>הראשון ברשימה של השרת</translation>
    </message>
    <message>
        <source>Leave empty to use the key from the environment or the key file</source>
        <translation>שדה ריק: המפתח יילקח מהסביבה או מקובץ המפתחות</translation>
    </message>
    <message>
        <source>Leave empty to keep the saved key</source>
        <translation>שדה ריק: המפתח השמור יישאר</translation>
    </message>
    <message>
        <source>The saved key is for another server, and is not sent to this one</source>
        <translation>המפתח השמור שייך לשרת אחר, ולא יישלח לשרת הזה</translation>
    </message>
    <message>
        <source>Paste a key</source>
        <translation>הדבקת מפתח</translation>
    </message>
    <message>
        <source>A local server needs none</source>
        <translation>שרת מקומי לא צריך מפתח</translation>
    </message>
    <message>
        <source>Give the connection a name that no other has.</source>
        <translation>יש לתת לחיבור שם ייחודי.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>מתבצעת שמירה…</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>מתבצעת בדיקה…</translation>
    </message>
</context>
<context>
    <name>sadna::ContextInspector</name>
    <message>
        <source>System prompt</source>
        <translation>הנחיית מערכת</translation>
    </message>
    <message>
        <source>Tool definition</source>
        <translation>הגדרת כלי</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>הודעה</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>תשובה</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>חשיבה</translation>
    </message>
    <message>
        <source>Tool call</source>
        <translation>קריאה לכלי</translation>
    </message>
    <message>
        <source>Tool result</source>
        <translation>תוצאת כלי</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>קובץ מצורף</translation>
    </message>
    <message>
        <source>What the next request holds</source>
        <translation>מה תכיל הבקשה הבאה</translation>
    </message>
    <message>
        <source>Items by estimated size</source>
        <translation>פריטים לפי גודל משוער</translation>
    </message>
    <message>
        <source>Text of the item</source>
        <translation>הטקסט של הפריט</translation>
    </message>
    <message>
        <source>What the summary should dwell on (optional)</source>
        <translation>במה הסיכום יתמקד (רשות)</translation>
    </message>
    <message>
        <source>&amp;Summarise now</source>
        <translation>&amp;סיכום כעת</translation>
    </message>
    <message>
        <source>The model goes on from a summary of the turns so far. The log keeps all of them.</source>
        <translation>המודל ימשיך מסיכום של הסבבים עד כה. כולם נשמרים ביומן.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>About %1 tokens.</source>
        <translation>כ־%1 טוקנים.</translation>
    </message>
    <message>
        <source>The model takes %1, and earlier turns are summarised at %2.</source>
        <translation>המודל מקבל עד %1, והסבבים הקודמים מסוכמים ב־%2.</translation>
    </message>
    <message>
        <source>The sizes below are estimates.</source>
        <translation>הגדלים שלהלן משוערים.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>אין בו טקסט.</translation>
    </message>
</context>
<context>
    <name>sadna::ConversationModel</name>
    <message>
        <source>Trails</source>
        <translation>יומני ביקורת</translation>
    </message>
    <message>
        <source>Routines</source>
        <translation>שגרות</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>מוצמדות</translation>
    </message>
    <message>
        <source>worktree</source>
        <translation>עץ עבודה</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>לקריאה בלבד</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>הצגת פחות</translation>
    </message>
    <message>
        <source>More match: add a word</source>
        <translation>יש עוד תוצאות: כדאי להוסיף מילה</translation>
    </message>
    <message>
        <source>New conversation in %1</source>
        <translation>שיחה חדשה ב־%1</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>בארכיון</translation>
    </message>
    <message>
        <source>Show %L1 archived</source>
        <translation>הצגת הארכיון (%L1)</translation>
    </message>
    <message>
        <source>Show %L1 older</source>
        <translation>הצגת ישנות יותר (%L1)</translation>
    </message>
</context>
<context>
    <name>sadna::CostBreakdown</name>
    <message>
        <source>Cost breakdown</source>
        <translation>פירוט העלות</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>טוקנים</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>היום</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>קלט</translation>
    </message>
    <message>
        <source>Cache read</source>
        <translation>קריאה מהמטמון</translation>
    </message>
    <message>
        <source>Cache write</source>
        <translation>כתיבה למטמון</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>פלט</translation>
    </message>
    <message>
        <source>of which thinking</source>
        <translation>מתוכו חשיבה</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>בקשות</translation>
    </message>
    <message>
        <source>Saved by caching</source>
        <translation>חיסכון מהמטמון</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>עלות</translation>
    </message>
    <message>
        <source>Writing to the cache costs extra, and pays off in later requests.</source>
        <translation>הכתיבה למטמון עולה יותר, ומשתלמת בבקשות הבאות.</translation>
    </message>
    <message numerus="yes">
        <source>The cost of %n request(s) is unknown.</source>
        <translation>
            <numerusform>העלות של בקשה אחת אינה ידועה.</numerusform>
            <numerusform>העלות של %n בקשות אינה ידועה.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) ended early and may have cost more.</source>
        <translation>
            <numerusform>בקשה אחת הסתיימה מוקדם, וייתכן שעלתה יותר.</numerusform>
            <numerusform>%n בקשות הסתיימו מוקדם, וייתכן שעלו יותר.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sadna::CostMeter</name>
    <message>
        <source>Cost breakdown</source>
        <translation>פירוט העלות</translation>
    </message>
    <message>
        <source>Show what the next request holds</source>
        <translation>הצגת מה שהבקשה הבאה תכיל</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>הקשר</translation>
    </message>
    <message>
        <source>Show the tokens by kind, and what caching saved</source>
        <translation>הצגת הטוקנים לפי סוג, והחיסכון מהמטמון</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏%1 מתוך %2</translation>
    </message>
    <message>
        <source>Context, %1</source>
        <translation>הקשר, %1</translation>
    </message>
    <message>
        <source>Cached %1%</source>
        <translation>במטמון %1%</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 עד כה</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>מתוך %1</translation>
    </message>
    <message>
        <source>Today %1 of %2</source>
        <translation>היום %1 מתוך %2</translation>
    </message>
    <message>
        <source>Today %1</source>
        <translation>היום %1</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>עד כה</translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation>שיחה</translation>
    </message>
</context>
<context>
    <name>sadna::Dialog</name>
    <message>
        <source>Your changes are not saved.</source>
        <translation>השינויים שלך לא נשמרו.</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>ויתור על השינויים</translation>
    </message>
</context>
<context>
    <name>sadna::DiffEditor</name>
    <message>
        <source>Copy</source>
        <translation>העתקה</translation>
    </message>
</context>
<context>
    <name>sadna::DiffView</name>
    <message>
        <source>Diff</source>
        <translation>השוואה</translation>
    </message>
    <message>
        <source>New version</source>
        <translation>הגרסה החדשה</translation>
    </message>
</context>
<context>
    <name>sadna::EmptyState</name>
    <message>
        <source>Open a folder…</source>
        <translation>פתיחת תיקייה…</translation>
    </message>
    <message>
        <source>Open a project to begin</source>
        <translation>כדי להתחיל, יש לפתוח פרויקט</translation>
    </message>
    <message>
        <source>The agent works in the folder that you choose.</source>
        <translation>הסוכן עובד בתיקייה שנבחרה.</translation>
    </message>
    <message>
        <source>Opening the conversation…</source>
        <translation>השיחה נפתחת…</translation>
    </message>
    <message>
        <source>What should the agent do in %1?</source>
        <translation>מה על הסוכן לעשות ב־%1?</translation>
    </message>
    <message>
        <source>Describe a task below, such as “Run the tests and fix what fails”.
Enter sends it; Shift+Enter starts a new line.</source>
        <translation>אפשר לתאר משימה למטה, למשל &quot;להריץ את הבדיקות ולתקן את מה שנכשל&quot;.
לשליחה: Enter. לשורה חדשה: Shift+Enter.</translation>
    </message>
</context>
<context>
    <name>sadna::ErrorBanner</name>
    <message>
        <source>Set up the connection</source>
        <translation>הגדרת החיבור</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>סגירה</translation>
    </message>
</context>
<context>
    <name>sadna::ExternalEditor</name>
    <message>
        <source>Cannot start %1. Name another under File &gt; Choose editor.</source>
        <translation>לא ניתן להפעיל את ⁦%1⁩. אפשר לציין עורך אחר דרך קובץ &gt; בחירת עורך.</translation>
    </message>
    <message>
        <source>Choose editor</source>
        <translation>בחירת עורך</translation>
    </message>
    <message>
        <source>The command that opens a file. {file} and {line} are filled in:</source>
        <translation>הפקודה שפותחת קובץ. הערכים ⁦{file}⁩ ו־⁦{line}⁩ ימולאו אוטומטית:</translation>
    </message>
</context>
<context>
    <name>sadna::FieldEditor</name>
    <message>
        <source>Yes</source>
        <translation>כן</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>רשות</translation>
    </message>
    <message>
        <source>Your own answer, or a note on your choice</source>
        <translation>תשובה משלך, או הערה על הבחירה</translation>
    </message>
    <message>
        <source>Anything else</source>
        <translation>משהו נוסף</translation>
    </message>
    <message>
        <source>This needs an answer.</source>
        <translation>נדרשת תשובה.</translation>
    </message>
</context>
<context>
    <name>sadna::FileChangeView</name>
    <message>
        <source>Find in this file</source>
        <translation>חיפוש בקובץ הזה</translation>
    </message>
    <message>
        <source>Your comment; Enter adds it</source>
        <translation>ההערה שלך; Enter להוספה</translation>
    </message>
    <message>
        <source>Change %L1 of %L2</source>
        <translation>שינוי %L1 מתוך %L2</translation>
    </message>
    <message>
        <source>More</source>
        <translation>עוד</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>שחזור</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>הערה</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 מתוך %L2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es)</source>
        <translation>
            <numerusform>התאמה אחת</numerusform>
            <numerusform>%Ln התאמות</numerusform>
        </translation>
    </message>
    <message>
        <source>Select the lines to comment on.</source>
        <translation>יש לבחור את השורות להערה.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>שורה %1</translation>
    </message>
    <message>
        <source>Lines %1–%2</source>
        <translation>שורות %1–%2</translation>
    </message>
</context>
<context>
    <name>sadna::FilterStrip</name>
    <message>
        <source>Text</source>
        <translation>טקסט</translation>
    </message>
    <message>
        <source>File</source>
        <translation>קובץ</translation>
    </message>
    <message>
        <source>Any tool</source>
        <translation>כל כלי</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>מודל</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>כל מצב</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>סינון לפי טקסט</translation>
    </message>
    <message>
        <source>Filter by file</source>
        <translation>סינון לפי קובץ</translation>
    </message>
    <message>
        <source>Filter by tool</source>
        <translation>סינון לפי כלי</translation>
    </message>
    <message>
        <source>Filter by status</source>
        <translation>סינון לפי מצב</translation>
    </message>
</context>
<context>
    <name>sadna::FindBar</name>
    <message>
        <source>Find in the conversation</source>
        <translation>חיפוש בשיחה</translation>
    </message>
    <message>
        <source>Earlier match (Enter)</source>
        <translation>ההתאמה הקודמת (Enter)</translation>
    </message>
    <message>
        <source>Later match (Shift+Enter)</source>
        <translation>ההתאמה הבאה (Shift+Enter)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>סגירה (Esc)</translation>
    </message>
    <message>
        <source>Continued from the start</source>
        <translation>החיפוש המשיך מההתחלה</translation>
    </message>
    <message>
        <source>Continued from the end</source>
        <translation>החיפוש המשיך מהסוף</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>לא נמצא</translation>
    </message>
</context>
<context>
    <name>sadna::ImageComparison</name>
    <message>
        <source>Before</source>
        <translation>לפני</translation>
    </message>
    <message>
        <source>After</source>
        <translation>אחרי</translation>
    </message>
</context>
<context>
    <name>sadna::InputStrip</name>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
</context>
<context>
    <name>sadna::JobWatch</name>
    <message>
        <source>The server answers at %1 until its command ends.</source>
        <translation>השרת עונה ב־⁦%1⁩ עד שהפקודה שלו תסתיים.</translation>
    </message>
    <message>
        <source>Open port %1</source>
        <translation>פתיחת פורט %1</translation>
    </message>
    <message>
        <source>Forward port %1</source>
        <translation>העברת פורט %1</translation>
    </message>
</context>
<context>
    <name>sadna::JobsDialog</name>
    <message>
        <source>Nothing runs in the background. Ask the agent to start a server or a watcher, and it is listed here.</source>
        <translation>שום דבר לא רץ ברקע. שרת או תהליך מעקב שהסוכן יפעיל יופיעו כאן.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>עצירה</translation>
    </message>
    <message>
        <source>Background commands</source>
        <translation>פקודות ברקע</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>פקודה</translation>
    </message>
    <message>
        <source>State</source>
        <translation>מצב</translation>
    </message>
    <message>
        <source>Latest output</source>
        <translation>הפלט האחרון</translation>
    </message>
    <message>
        <source>It has printed nothing.</source>
        <translation>הפקודה לא הדפיסה דבר.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>Ended with status %1</source>
        <translation>הסתיימה בקוד %1</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>בריצה</translation>
    </message>
</context>
<context>
    <name>sadna::ListEditor</name>
    <message>
        <source>New entry for: %1</source>
        <translation>ערך חדש עבור: %1</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>למשל ⁦%1⁩</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>הוספה</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
    <message>
        <source>None yet. Type one below.</source>
        <translation>הרשימה ריקה. אפשר להקליד ערך למטה.</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>הרשימה ריקה.</translation>
    </message>
</context>
<context>
    <name>sadna::MainWindow</name>
    <message>
        <source>&amp;New conversation</source>
        <translation>&amp;שיחה חדשה</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;יציאה</translation>
    </message>
    <message>
        <source>Quit Sadna?</source>
        <translation>לצאת מ־Sadna?</translation>
    </message>
    <message numerus="yes">
        <source>%n conversation(s) still running. Quitting stops the work; you can carry on after the next start.</source>
        <translation>
            <numerusform>שיחה אחת עדיין רצה. היציאה תעצור את העבודה; אפשר להמשיך בהפעלה הבאה.</numerusform>
            <numerusform>%n שיחות עדיין רצות. היציאה תעצור את העבודה; אפשר להמשיך בהפעלה הבאה.</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>עצירה ויציאה</translation>
    </message>
</context>
<context>
    <name>sadna::ModelTable</name>
    <message>
        <source>unknown</source>
        <translation>לא ידוע</translation>
    </message>
    <message>
        <source>free</source>
        <translation>חינם</translation>
    </message>
    <message>
        <source>For a prompt of more than %1 tokens: %2 input, %3 output.</source>
        <translation>להנחיה של יותר מ־%1 טוקנים: %2 לקלט, %3 לפלט.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>מודלים</translation>
    </message>
    <message>
        <source>Prices per million tokens</source>
        <translation>מחירים למיליון טוקנים</translation>
    </message>
    <message>
        <source>Filter the models</source>
        <translation>סינון המודלים</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>מודל</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>הקשר</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>קלט</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>ממטמון</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>פלט</translation>
    </message>
    <message>
        <source>No model has that in its name.</source>
        <translation>אין מודל ששמו מכיל זאת.</translation>
    </message>
    <message>
        <source>Test the connection to list its models.</source>
        <translation>בדיקת החיבור תציג את המודלים שלו.</translation>
    </message>
</context>
<context>
    <name>sadna::Navigator</name>
    <message>
        <source>“%1” is not a folder. Choose one with File &gt; Open folder.</source>
        <translation>הנתיב &quot;⁦%1⁩&quot; אינו תיקייה. אפשר לבחור תיקייה דרך קובץ &gt; פתיחת תיקייה.</translation>
    </message>
</context>
<context>
    <name>sadna::Notifications</name>
    <message>
        <source>Show</source>
        <translation>הצגה</translation>
    </message>
</context>
<context>
    <name>sadna::Outbox</name>
    <message>
        <source>Summarise the earlier turns to make room</source>
        <translation>סיכום הסבבים הקודמים כדי לפנות מקום</translation>
    </message>
    <message>
        <source>[what to keep]</source>
        <translation>[מה לשמור]</translation>
    </message>
    <message>
        <source>Attach files</source>
        <translation>צירוף קבצים</translation>
    </message>
    <message>
        <source>“%1” is not available now.</source>
        <translation>הפעולה &quot;%1&quot; אינה זמינה כעת.</translation>
    </message>
</context>
<context>
    <name>sadna::Picker</name>
    <message>
        <source>Type to narrow the list; Enter chooses</source>
        <translation>הקלדה מסננת את הרשימה; Enter לבחירה</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>אין התאמות. כדאי לנסות פחות מילים.</translation>
    </message>
</context>
<context>
    <name>sadna::PlanDialog</name>
    <message>
        <source>Your own edits to this file are kept.</source>
        <translation>העריכות שלך בקובץ הזה נשמרות.</translation>
    </message>
    <message>
        <source>Left alone: %1. Tick it to write both sides, as below, and choose between them in your editor.</source>
        <translation>לא ישונה: %1. סימון יכתוב את שני הצדדים, כמו למטה, לבחירה ביניהם בעורך שלך.</translation>
    </message>
    <message>
        <source>Left alone: %1. Below is what stands in the way.</source>
        <translation>לא ישונה: %1. למטה מוצג מה מפריע.</translation>
    </message>
    <message>
        <source>Left alone: %1</source>
        <translation>לא ישונה: %1</translation>
    </message>
    <message>
        <source>This file will be deleted.</source>
        <translation>הקובץ הזה יימחק.</translation>
    </message>
    <message>
        <source>This file will change as shown.</source>
        <translation>הקובץ הזה ישתנה כמוצג.</translation>
    </message>
    <message>
        <source>This file will be created.</source>
        <translation>הקובץ הזה ייווצר.</translation>
    </message>
    <message>
        <source>The &amp;conversation: %1</source>
        <translation>&amp;השיחה: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>%L1 of %L2 will change</source>
        <translation>%L1 מתוך %L2 ישתנו</translation>
    </message>
    <message>
        <source>only folders will change</source>
        <translation>רק תיקיות ישתנו</translation>
    </message>
    <message>
        <source>none has changed since</source>
        <translation>אף אחד לא השתנה מאז</translation>
    </message>
    <message>
        <source>they stay as they are</source>
        <translation>יישארו כפי שהם</translation>
    </message>
    <message>
        <source>The &amp;files: %1</source>
        <translation>ה&amp;קבצים: %1</translation>
    </message>
    <message>
        <source>Left alone: %1. Tick it to take it back all the same.</source>
        <translation>לא ישונה: %1. סימון יבטל את השינוי בכל זאת.</translation>
    </message>
    <message>
        <source>All files: %1</source>
        <translation>כל הקבצים: %1</translation>
    </message>
</context>
<context>
    <name>sadna::PlanList</name>
    <message>
        <source>may be yours</source>
        <translation>אולי שלך</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>התנגשות</translation>
    </message>
    <message>
        <source>left alone</source>
        <translation>לא ישונה</translation>
    </message>
    <message>
        <source>Files; Space chooses one</source>
        <translation>קבצים; מקש הרווח בוחר קובץ</translation>
    </message>
</context>
<context>
    <name>sadna::PromptEdit</name>
    <message>
        <source>Message to the agent</source>
        <translation>הודעה לסוכן</translation>
    </message>
</context>
<context>
    <name>sadna::ProtectionBar</name>
    <message>
        <source>Settings damaged</source>
        <translation>ההגדרות פגומות</translation>
    </message>
    <message>
        <source>Mend…</source>
        <translation>תיקון…</translation>
    </message>
    <message>
        <source>Sandbox off</source>
        <translation>ארגז החול כבוי</translation>
    </message>
    <message>
        <source>Commands run with all your rights.</source>
        <translation>הפקודות רצות עם כל ההרשאות שלך.</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>הגדרות…</translation>
    </message>
    <message>
        <source>No sandbox: commands ask</source>
        <translation>אין ארגז חול: פקודות דורשות אישור</translation>
    </message>
    <message>
        <source>Of your files, the agent reaches only:</source>
        <translation>מבין הקבצים שלך, הסוכן מגיע רק אל:</translation>
    </message>
    <message>
        <source>%1 (read only)</source>
        <translation>‏⁦%1⁩ (קריאה בלבד)</translation>
    </message>
    <message>
        <source>Sandboxed</source>
        <translation>בארגז חול</translation>
    </message>
    <message>
        <source>read only</source>
        <translation>קריאה בלבד</translation>
    </message>
    <message numerus="yes">
        <source>%n allowed path(s)</source>
        <translation>
            <numerusform>נתיב מותר אחד</numerusform>
            <numerusform>%n נתיבים מותרים</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>‏%1 ברקע</translation>
    </message>
</context>
<context>
    <name>sadna::ProvidersDialog</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;הוספה</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>ה&amp;סרה</translation>
    </message>
    <message>
        <source>Providers</source>
        <translation>ספקים</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>חיבורים</translation>
    </message>
    <message>
        <source>%1 on this machine</source>
        <translation>‏%1 במחשב הזה</translation>
    </message>
    <message>
        <source>Another server</source>
        <translation>שרת אחר</translation>
    </message>
    <message>
        <source>%1 Mend the file, then open this page again.</source>
        <translation>‏%1 יש לתקן את הקובץ ולפתוח שוב את הדף הזה.</translation>
    </message>
    <message>
        <source>Forget the saved address, key and model of “%1”?</source>
        <translation>לשכוח את הכתובת, המפתח והמודל השמורים של &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>Remove “%1” and its saved key? Its conversations stay, and can go on with another model.</source>
        <translation>להסיר את &quot;%1&quot; ואת המפתח השמור שלו? השיחות שלו יישארו, ואפשר להמשיך אותן עם מודל אחר.</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>לא נשמר</translation>
    </message>
    <message>
        <source>no key</source>
        <translation>אין מפתח</translation>
    </message>
    <message>
        <source>default</source>
        <translation>ברירת מחדל</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>&amp;איפוס</translation>
    </message>
</context>
<context>
    <name>sadna::QuestionForm</name>
    <message>
        <source>Let the agent decide</source>
        <translation>להשאיר לסוכן את ההחלטה</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>סירוב</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>מענה</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>שליחה</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>הסכמה</translation>
    </message>
    <message>
        <source>Open %1 in the browser</source>
        <translation>פתיחת %1 בדפדפן</translation>
    </message>
</context>
<context>
    <name>sadna::QueueList</name>
    <message>
        <source>Messages that wait</source>
        <translation>הודעות ממתינות</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ועוד %1</translation>
    </message>
    <message>
        <source>Attachments</source>
        <translation>קבצים מצורפים</translation>
    </message>
    <message>
        <source>At the next step</source>
        <translation>בצעד הבא</translation>
    </message>
    <message>
        <source>After this run</source>
        <translation>אחרי ההרצה הזו</translation>
    </message>
    <message>
        <source>Click to hold it until the run is complete</source>
        <translation>לחיצה תעכב אותה עד סוף ההרצה</translation>
    </message>
    <message>
        <source>Click to send it at the agent&apos;s next step</source>
        <translation>לחיצה תשלח אותה בצעד הבא של הסוכן</translation>
    </message>
    <message>
        <source>Send now</source>
        <translation>שליחה כעת</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>עריכה</translation>
    </message>
    <message>
        <source>Do not send it</source>
        <translation>לא לשלוח</translation>
    </message>
</context>
<context>
    <name>sadna::RecoveryButtons</name>
    <message>
        <source>Set up the connection</source>
        <translation>הגדרת החיבור</translation>
    </message>
    <message>
        <source>Choose another model</source>
        <translation>בחירת מודל אחר</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>ניסיון חוזר</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>המשך</translation>
    </message>
    <message>
        <source>Raise the budget…</source>
        <translation>הגדלת התקציב…</translation>
    </message>
</context>
<context>
    <name>sadna::RoutineEditor</name>
    <message>
        <source>The routine&apos;s file</source>
        <translation>קובץ השגרה</translation>
    </message>
    <message>
        <source>New routine</source>
        <translation>שגרה חדשה</translation>
    </message>
    <message>
        <source>Edit routine</source>
        <translation>עריכת שגרה</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Parts of the routine</source>
        <translation>חלקי השגרה</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;קובץ</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;שמירה</translation>
    </message>
    <message>
        <source>By this schedule, the next run would be on %1.</source>
        <translation>ההרצה הבאה לפי התזמון הזה: %1.</translation>
    </message>
</context>
<context>
    <name>sadna::RoutinesDialog</name>
    <message>
        <source>A routine is a saved agent that runs without you: when you click, from a script, or on a schedule.
Start with New, which has templates.</source>
        <translation>שגרה היא סוכן שמור שרץ בלעדיך: בלחיצה, מסקריפט או לפי תזמון.
הכפתור &quot;חדשה&quot; מציע תבניות להתחלה.</translation>
    </message>
    <message>
        <source>Routines</source>
        <translation>שגרות</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;חדשה</translation>
    </message>
    <message>
        <source>Read and &amp;approve…</source>
        <translation>&amp;קריאה ואישור…</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;עריכה…</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;מחיקה…</translation>
    </message>
    <message>
        <source>Copy the &amp;key into that file, and schedule</source>
        <translation>&amp;העתקת המפתח לקובץ הזה ותזמון</translation>
    </message>
    <message>
        <source>Not approved</source>
        <translation>לא אושרה</translation>
    </message>
    <message>
        <source>Has a fault</source>
        <translation>יש בה שגיאה</translation>
    </message>
    <message>
        <source>Never run</source>
        <translation>טרם הורצה</translation>
    </message>
    <message>
        <source>%1 · scheduled</source>
        <translation>%1 · מתוזמנת</translation>
    </message>
    <message>
        <source>It comes with the repository, and does nothing until you have read and approved it.</source>
        <translation>היא הגיעה עם המאגר, ולא תעשה דבר לפני קריאה ואישור שלך.</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>עצ&amp;ירה</translation>
    </message>
    <message>
        <source>&amp;Run now</source>
        <translation>הרצה &amp;כעת</translation>
    </message>
    <message>
        <source>&amp;Unschedule</source>
        <translation>&amp;ביטול התזמון</translation>
    </message>
    <message>
        <source>&amp;Schedule</source>
        <translation>&amp;תזמון</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>בעבודה…</translation>
    </message>
    <message>
        <source>Scheduled as %1. The next run is on %2, also with this window closed.</source>
        <translation>מתוזמנת: ⁦%1⁩. ההרצה הבאה: %2, גם כשהחלון הזה סגור.</translation>
    </message>
    <message>
        <source>It has no schedule. Edit it to give it one.</source>
        <translation>אין לה תזמון. אפשר להוסיף אותו בעריכה.</translation>
    </message>
    <message>
        <source>Not scheduled yet. Its file says %1.</source>
        <translation>עדיין לא מתוזמנת. בקובץ שלה כתוב ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>%1 is deleted and taken off the schedule. Its conversations and audit files stay.</source>
        <translation>השגרה %1 תימחק ותוסר מהתזמון. השיחות וקובצי הביקורת שלה יישארו.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>מחיקה</translation>
    </message>
</context>
<context>
    <name>sadna::RowArea</name>
    <message>
        <source>Jump to latest</source>
        <translation>קפיצה לסוף</translation>
    </message>
</context>
<context>
    <name>sadna::RunHistoryView</name>
    <message>
        <source>It has not run yet. Try it with Run now.</source>
        <translation>השגרה עוד לא רצה. אפשר לנסות אותה עם &quot;הרצה כעת&quot;.</translation>
    </message>
    <message>
        <source>&amp;Open the conversation</source>
        <translation>&amp;פתיחת השיחה</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>הרצות</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>תוצאה</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>התחלה</translation>
    </message>
    <message>
        <source>By</source>
        <translation>על ידי</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>משך</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>עלות</translation>
    </message>
    <message>
        <source>The selected run</source>
        <translation>ההרצה שנבחרה</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>תזמון</translation>
    </message>
    <message>
        <source>You</source>
        <translation>אני</translation>
    </message>
</context>
<context>
    <name>sadna::RunMenus</name>
    <message>
        <source>Scripted demo</source>
        <translation>הדגמה מתוסרטת</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>מודל</translation>
    </message>
    <message>
        <source>How hard the model thinks</source>
        <translation>כמה המודל מתאמץ לחשוב</translation>
    </message>
    <message>
        <source>What the agent may do without asking</source>
        <translation>מה מותר לסוכן לעשות בלי לשאול</translation>
    </message>
    <message>
        <source>Type an id for one of the other %1</source>
        <translation>הקלדת מזהה של אחד מ־%1 המודלים האחרים</translation>
    </message>
    <message>
        <source>Another model&apos;s id</source>
        <translation>מזהה של מודל אחר</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>מאמץ</translation>
    </message>
    <message>
        <source>Prices: a million tokens in / out</source>
        <translation>מחירים למיליון טוקנים: קלט / פלט</translation>
    </message>
</context>
<context>
    <name>sadna::RunStateLabel</name>
    <message>
        <source>Waiting for your approval</source>
        <translation>בהמתנה לאישורך</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>בהמתנה לתשובתך</translation>
    </message>
    <message>
        <source>Waiting to try the request again</source>
        <translation>בהמתנה לניסיון חוזר</translation>
    </message>
    <message>
        <source>Summarising earlier turns</source>
        <translation>מתבצע סיכום של הסבבים הקודמים</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>מתבצע: %1</translation>
    </message>
    <message>
        <source>The model is working</source>
        <translation>המודל עובד</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>מוכן</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>נעצר</translation>
    </message>
    <message>
        <source>Stopped at a limit</source>
        <translation>נעצר במגבלה</translation>
    </message>
    <message>
        <source>Paused at a budget</source>
        <translation>הושהה בגבול התקציב</translation>
    </message>
    <message>
        <source>Stopped after repeated failures</source>
        <translation>נעצר אחרי כשלים חוזרים</translation>
    </message>
    <message>
        <source>No folder is open</source>
        <translation>אין תיקייה פתוחה</translation>
    </message>
    <message>
        <source>A trail, to read only</source>
        <translation>יומן ביקורת, לקריאה בלבד</translation>
    </message>
    <message>
        <source>Running in another process</source>
        <translation>רץ בתהליך אחר</translation>
    </message>
</context>
<context>
    <name>sadna::SaveCheckDialog</name>
    <message>
        <source>Save as check</source>
        <translation>שמירה כבדיקה</translation>
    </message>
    <message>
        <source>A check runs this conversation again in a scratch copy of the project, with the recorded replies or with the model, and passes if the agent does the following. Its file holds the prompts, the replies, and the earlier content of the files that were changed.</source>
        <translation>בדיקה מריצה שוב את השיחה בעותק זמני של הפרויקט, עם התשובות המוקלטות או עם המודל, ועוברת אם הסוכן עושה את המפורט כאן. הקובץ שלה מכיל את ההנחיות, את התשובות ואת התוכן הקודם של הקבצים ששונו.</translation>
    </message>
    <message>
        <source>Uses the tools</source>
        <translation>משתמש בכלים</translation>
    </message>
    <message>
        <source>Never calls</source>
        <translation>אף פעם לא קורא לכלים</translation>
    </message>
    <message>
        <source>Calls, at least</source>
        <translation>קריאות, לפחות</translation>
    </message>
    <message>
        <source>Dollars, at most</source>
        <translation>דולרים, לכל היותר</translation>
    </message>
    <message>
        <source>Says the keywords</source>
        <translation>אומר את מילות המפתח</translation>
    </message>
    <message>
        <source>In its last answer, with commas between them</source>
        <translation>בתשובה האחרונה, מופרדות בפסיקים</translation>
    </message>
    <message>
        <source>Leaves the files</source>
        <translation>משאיר את הקבצים</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>שמירה אל</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;שמירה</translation>
    </message>
</context>
<context>
    <name>sadna::SettingsDialog</name>
    <message>
        <source>Save</source>
        <translation>שמירה</translation>
    </message>
    <message>
        <source>Project settings: %1</source>
        <translation>הגדרות הפרויקט: %1</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>דפים</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>פתיחת הקובץ</translation>
    </message>
    <message>
        <source>Read it again</source>
        <translation>קריאה מחדש</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>Granted in this conversation</source>
        <translation>אושר בשיחה הזו</translation>
    </message>
    <message>
        <source>What you allowed on its approval cards.</source>
        <translation>מה שאישרת בכרטיסי האישור שלה.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>שלילה</translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>נתיבים</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>רשת</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>כללים</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>כלים</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>פקודות</translation>
    </message>
    <message>
        <source>Model and limits</source>
        <translation>מודל ומגבלות</translation>
    </message>
</context>
<context>
    <name>sadna::ShortcutSheet</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>קיצורי מקלדת</translation>
    </message>
</context>
<context>
    <name>sadna::Sidebar</name>
    <message>
        <source>Conversations</source>
        <translation>שיחות</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>שיחה חדשה</translation>
    </message>
    <message>
        <source>Search everything…</source>
        <translation>חיפוש בכול…</translation>
    </message>
    <message>
        <source>Search all conversations</source>
        <translation>חיפוש בכל השיחות</translation>
    </message>
    <message>
        <source>Open a folder to start your first conversation.</source>
        <translation>כדי להתחיל שיחה ראשונה, יש לפתוח תיקייה.</translation>
    </message>
    <message>
        <source>No title, prompt, reply, command or path has all of these words.</source>
        <translation>אין כותרת, הנחיה, תשובה, פקודה או נתיב עם כל המילים האלה.</translation>
    </message>
</context>
<context>
    <name>sadna::SpendingChart</name>
    <message>
        <source>Spending over time</source>
        <translation>הוצאות לאורך זמן</translation>
    </message>
</context>
<context>
    <name>sadna::SpendingPage</name>
    <message>
        <source>By project</source>
        <translation>לפי פרויקט</translation>
    </message>
    <message>
        <source>By model</source>
        <translation>לפי מודל</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>תקופה</translation>
    </message>
    <message>
        <source>Last %1 days</source>
        <translation>%1 הימים האחרונים</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>כל הזמן</translation>
    </message>
    <message>
        <source>Spending</source>
        <translation>הוצאות</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>ייצוא CSV…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>עלות</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>בקשות</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>טוקנים</translation>
    </message>
    <message>
        <source>Saved by caching</source>
        <translation>חיסכון מהמטמון</translation>
    </message>
    <message>
        <source>No request was made in this period. Send a prompt, or choose a longer period.</source>
        <translation>לא היו בקשות בתקופה הזו. אפשר לשלוח הנחיה או לבחור תקופה ארוכה יותר.</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) ended early and may have cost more.</source>
        <translation>
            <numerusform>בקשה אחת הסתיימה מוקדם, וייתכן שעלתה יותר.</numerusform>
            <numerusform>%n בקשות הסתיימו מוקדם, וייתכן שעלו יותר.</numerusform>
        </translation>
    </message>
    <message>
        <source>By month</source>
        <translation>לפי חודש</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>לפי יום</translation>
    </message>
    <message numerus="yes">
        <source>The cost of %n request(s) is unknown, so the hatched bars show a lower bound.</source>
        <translation>
            <numerusform>העלות של בקשה אחת אינה ידועה, ולכן העמודות המקווקוות מציגות סכום חלקי.</numerusform>
            <numerusform>העלות של %n בקשות אינה ידועה, ולכן העמודות המקווקוות מציגות סכום חלקי.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sadna::StepInspector</name>
    <message>
        <source>Inspect the input</source>
        <translation>עיון בקלט</translation>
    </message>
    <message>
        <source>Inspect the result</source>
        <translation>עיון בתוצאה</translation>
    </message>
    <message>
        <source>Inspect the files changed</source>
        <translation>עיון בקבצים שהשתנו</translation>
    </message>
    <message>
        <source>Inspect the decision</source>
        <translation>עיון בהחלטה</translation>
    </message>
    <message>
        <source>Details of the step</source>
        <translation>פרטי הצעד</translation>
    </message>
</context>
<context>
    <name>sadna::TimelineModel</name>
    <message>
        <source>In %1: %2</source>
        <translation>בתוך %1: %2</translation>
    </message>
    <message>
        <source>rewound</source>
        <translation>הוחזר לאחור</translation>
    </message>
</context>
<context>
    <name>sadna::TimelinePane</name>
    <message>
        <source>Timeline</source>
        <translation>ציר זמן</translation>
    </message>
    <message>
        <source>Filter the steps</source>
        <translation>סינון הצעדים</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>מעבר צעד־צעד</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>הצעד הקודם</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>הצעד הבא</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>סינון</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>צעד</translation>
    </message>
    <message numerus="yes">
        <source>%Ln call(s)</source>
        <translation>
            <numerusform>קריאה אחת</numerusform>
            <numerusform>%Ln קריאות</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 waiting for you</source>
        <translation>%1 בהמתנה לך</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln step(s)</source>
        <translation>
            <numerusform>%L1 מתוך צעד אחד</numerusform>
            <numerusform>%L1 מתוך %Ln צעדים</numerusform>
        </translation>
    </message>
    <message>
        <source>No step matches the filter.</source>
        <translation>אין צעד שמתאים לסינון.</translation>
    </message>
    <message>
        <source>Send a prompt. Each model request and tool call shows here.</source>
        <translation>אחרי שליחת הנחיה, כל בקשה למודל וכל קריאה לכלי יוצגו כאן.</translation>
    </message>
    <message>
        <source>%L1 of %L2 · %3 so far</source>
        <translation>%L1 מתוך %L2 · %3 עד כה</translation>
    </message>
</context>
<context>
    <name>sadna::Tr</name>
    <message>
        <source>%1 must be from 0 to %L2.</source>
        <translation>הערך %1 חייב להיות בין 0 ל־%L2.</translation>
    </message>
    <message>
        <source>maxBudgetUsd must be from 0 to a million.</source>
        <translation>הערך maxBudgetUsd חייב להיות בין 0 למיליון.</translation>
    </message>
    <message>
        <source>The allowed path %1 does not exist.</source>
        <translation>הנתיב המותר %1 לא קיים.</translation>
    </message>
    <message>
        <source>Create a QCoreApplication before running an agent.</source>
        <translation>יש ליצור QCoreApplication לפני הרצת סוכן.</translation>
    </message>
    <message>
        <source>The last runs failed, so the circuit breaker lets none start until %1.</source>
        <translation>ההרצות האחרונות נכשלו, ולכן מפסק הביטחון חוסם הרצות עד %1.</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>הנתיב ⁦%1⁩ אינו תיקייה.</translation>
    </message>
    <message>
        <source>That conversation belongs to %1, not to %2.</source>
        <translation>השיחה הזו שייכת ל־%1, לא ל־%2.</translation>
    </message>
    <message>
        <source>The store has no events of conversation %1.</source>
        <translation>אין במסד אירועים של השיחה %1.</translation>
    </message>
    <message>
        <source>The stored chain is broken. %1 Export it as JSON to examine it.</source>
        <translation>השרשרת השמורה שבורה. %1 אפשר לייצא אותה כ־JSON ולבחון אותה.</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 מ״ש</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 שנ׳</translation>
    </message>
    <message>
        <source>Binary: %1 bytes before, %2 after.</source>
        <translation>בינארי: %1 בתים לפני, %2 אחרי.</translation>
    </message>
    <message>
        <source>%1 more lines are in the JSON export.</source>
        <translation>עוד %1 שורות נמצאות בייצוא ה־JSON.</translation>
    </message>
    <message>
        <source>An attached image</source>
        <translation>תמונה מצורפת</translation>
    </message>
    <message>
        <source>A file of type %1 is in the JSON export.</source>
        <translation>קובץ מסוג %1 נמצא בייצוא ה־JSON.</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>אושר</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>נדחה</translation>
    </message>
    <message>
        <source>%1 input, %2 output, %3 read from the cache, %4 written to it</source>
        <translation>%1 קלט, %2 פלט, %3 נקראו מהמטמון, %4 נכתבו אליו</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>עלות</translation>
    </message>
    <message>
        <source>model requests</source>
        <translation>בקשות למודל</translation>
    </message>
    <message>
        <source>tool calls</source>
        <translation>קריאות לכלים</translation>
    </message>
    <message>
        <source>denied</source>
        <translation>נדחו</translation>
    </message>
    <message>
        <source>files changed</source>
        <translation>קבצים השתנו</translation>
    </message>
    <message>
        <source>%1 to %2 UTC</source>
        <translation>%1 עד %2 UTC</translation>
    </message>
    <message>
        <source>Sadna audit report</source>
        <translation>דוח ביקורת של Sadna</translation>
    </message>
    <message>
        <source>Tokens: %1.</source>
        <translation>טוקנים: %1.</translation>
    </message>
    <message>
        <source>Head hash after %1 events</source>
        <translation>גיבוב הראש אחרי %1 אירועים</translation>
    </message>
    <message>
        <source>This page is for reading. The JSON export has the chain, which “sadna-cli audit verify” checks.</source>
        <translation>הדף הזה מיועד לקריאה. השרשרת נמצאת בייצוא ה־JSON, ואותה בודקת הפקודה &quot;sadna-cli audit verify&quot;.</translation>
    </message>
    <message>
        <source>%1 UTC · %2 mode</source>
        <translation>%1 UTC · מצב %2</translation>
    </message>
    <message>
        <source>Rewound to event %1. The faded steps are no longer part of the conversation.</source>
        <translation>השיחה הוחזרה לאירוע %1. הצעדים הדהויים כבר אינם חלק ממנה.</translation>
    </message>
    <message>
        <source>No longer allowed: %1</source>
        <translation>כבר לא מותר: %1</translation>
    </message>
    <message>
        <source>From here on the model sees this summary in place of the above.</source>
        <translation>מכאן והלאה המודל רואה את הסיכום הזה במקום מה שלמעלה.</translation>
    </message>
    <message>
        <source>Event %1, started %2</source>
        <translation>אירוע %1, התחיל ב־%2</translation>
    </message>
    <message>
        <source>, after waiting %1 for the user</source>
        <translation>, אחרי המתנה של %1 למשתמש</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>טוקנים</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>כשל</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>החלטה</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>קלט</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>תוצאה</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>קבצים</translation>
    </message>
    <message>
        <source>mode %1 to %2</source>
        <translation>הרשאות מ־%1 ל־%2</translation>
    </message>
    <message>
        <source>may be the user&apos;s own change</source>
        <translation>ייתכן שזה שינוי של המשתמש</translation>
    </message>
    <message>
        <source>There is no snapshot of this file.</source>
        <translation>אין תמונת מצב של הקובץ הזה.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>זו תיקייה</translation>
    </message>
    <message>
        <source>it is larger than %1 MB</source>
        <translation>הקובץ גדול מ־%1 מ״ב</translation>
    </message>
    <message>
        <source>it is not a text file</source>
        <translation>זה אינו קובץ טקסט</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>הקובץ ריק</translation>
    </message>
    <message>
        <source>cost: %1</source>
        <translation>עלות: %1</translation>
    </message>
    <message>
        <source>You</source>
        <translation>אני</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>סוכן</translation>
    </message>
    <message>
        <source>Summary of the above</source>
        <translation>סיכום האמור לעיל</translation>
    </message>
    <message>
        <source>its content %1 is missing</source>
        <translation>התוכן שלו, %1, חסר</translation>
    </message>
    <message>
        <source>Cannot export event %1: %2.</source>
        <translation>לא ניתן לייצא את אירוע %1: %2.</translation>
    </message>
    <message>
        <source>Whoever can edit a trail can also compute its chain anew. It is proven unchanged only if its head hash equals one that was kept elsewhere. No chain shows who wrote the events or that they are true, and the title and id are not covered.</source>
        <translation>מי שיכול לערוך יומן יכול גם לחשב מחדש את השרשרת שלו. הוא מוכח כבלתי משונה רק אם גיבוב הראש שלו זהה לגיבוב שנשמר במקום אחר. שום שרשרת לא מראה מי כתב את האירועים או שהם אמת, והכותרת והמזהה אינם מכוסים.</translation>
    </message>
    <message>
        <source>Known secrets were taken out of this export, so it has a chain and a head of its own.</source>
        <translation>סודות מוכרים הוסרו מהייצוא הזה, ולכן יש לו שרשרת וראש משלו.</translation>
    </message>
    <message>
        <source>it is not a JSON export of Sadna</source>
        <translation>זה אינו ייצוא JSON של Sadna</translation>
    </message>
    <message>
        <source>its “version” is not a number</source>
        <translation>השדה &quot;version&quot; אינו מספר</translation>
    </message>
    <message>
        <source>it has format %1, and this Sadna reads format %2</source>
        <translation>הוא בפורמט %1, והגרסה הזו של Sadna קוראת פורמט %2</translation>
    </message>
    <message>
        <source>it lists the content %1 twice</source>
        <translation>התוכן %1 מופיע בו פעמיים</translation>
    </message>
    <message>
        <source>Event %1 was altered: it does not match its hash.</source>
        <translation>אירוע %1 שונה: הוא לא תואם לגיבוב שלו.</translation>
    </message>
    <message>
        <source>Event %1 is out of place: an extra event stands before it, numbered %2.</source>
        <translation>אירוע %1 אינו במקומו: לפניו יש אירוע עודף, שמספרו %2.</translation>
    </message>
    <message>
        <source>Event %1 was reordered: event %2 stands in its place.</source>
        <translation>אירוע %1 הוזז: במקומו נמצא אירוע %2.</translation>
    </message>
    <message>
        <source>Event %1 was removed: event %2 stands in its place.</source>
        <translation>אירוע %1 הוסר: במקומו נמצא אירוע %2.</translation>
    </message>
    <message>
        <source>Event 1 was removed: the first event follows another.</source>
        <translation>אירוע 1 הוסר: האירוע הראשון בא אחרי אירוע אחר.</translation>
    </message>
    <message>
        <source>Event %1 was altered and hashed anew, or event %2 was replaced: they no longer link.</source>
        <translation>אירוע %1 שונה וגובב מחדש, או שאירוע %2 הוחלף: הם כבר לא מקושרים.</translation>
    </message>
    <message>
        <source>Event 1 was removed, with all the others.</source>
        <translation>אירוע 1 הוסר, יחד עם כל האחרים.</translation>
    </message>
    <message>
        <source>The file has content that no event names.</source>
        <translation>יש בקובץ תוכן ששום אירוע לא מזכיר.</translation>
    </message>
    <message>
        <source>its content %1 was altered</source>
        <translation>התוכן שלו, %1, שונה</translation>
    </message>
    <message>
        <source>Event %1 is not as it was logged: %2.</source>
        <translation>אירוע %1 אינו כפי שנרשם: %2.</translation>
    </message>
    <message>
        <source>Sadna writes no such event at this point</source>
        <translation>אירוע כזה לא נכתב על ידי Sadna בנקודה הזו</translation>
    </message>
    <message>
        <source>Event %1 was removed, with any after it: the trail ends before its head.</source>
        <translation>אירוע %1 הוסר, עם כל מה שאחריו: היומן מסתיים לפני הראש שלו.</translation>
    </message>
    <message>
        <source>Event %1 was altered or added: its hash is not the head that the file states.</source>
        <translation>אירוע %1 שונה או נוסף: הגיבוב שלו אינו הראש שמצוין בקובץ.</translation>
    </message>
    <message>
        <source>Step %1 of the readable part was altered, removed or moved: it does not agree with event %2.</source>
        <translation>צעד %1 בחלק הקריא שונה, הוסר או הוזז: הוא לא תואם לאירוע %2.</translation>
    </message>
    <message>
        <source>“%1” in the readable part was altered: it does not agree with the events.</source>
        <translation>הערך &quot;%1&quot; בחלק הקריא שונה: הוא לא תואם לאירועים.</translation>
    </message>
    <message>
        <source>it is not a whole JSON export (%1)</source>
        <translation>זה אינו ייצוא JSON שלם (%1)</translation>
    </message>
    <message>
        <source>Cannot read the trail %1: %2.</source>
        <translation>לא ניתן לקרוא את היומן %1: %2.</translation>
    </message>
    <message>
        <source>A head hash has 64 hexadecimal digits. Give the whole of it.</source>
        <translation>בגיבוב ראש יש 64 ספרות הקסדצימליות. יש להזין את כולו.</translation>
    </message>
    <message>
        <source>The expected head is that of event %1. The events up to it are unchanged; event %2 and any after it were added later.</source>
        <translation>הראש הצפוי הוא של אירוע %1. האירועים עד אליו לא השתנו; אירוע %2 וכל מה שאחריו נוספו מאוחר יותר.</translation>
    </message>
    <message>
        <source>The head is not the expected one: the trail was rewritten or cut short, or it is another export.</source>
        <translation>הראש אינו הצפוי: היומן שוכתב או קוצר, או שזה ייצוא אחר.</translation>
    </message>
    <message>
        <source>expected a JSON Schema, as YAML or as JSON without quotes around it</source>
        <translation>נדרשת סכמת JSON, כ־YAML או כ־JSON בלי מירכאות סביבה</translation>
    </message>
    <message>
        <source>name at least one, or remove the line to allow the project folder</source>
        <translation>יש לציין לפחות אחד, או להסיר את השורה כדי להתיר את תיקיית הפרויקט</translation>
    </message>
    <message>
        <source>“%1” must be a relative path inside the project</source>
        <translation>הנתיב &quot;%1&quot; חייב להיות נתיב יחסי בתוך הפרויקט</translation>
    </message>
    <message>
        <source>expected the content of %1. For an empty file, write &quot;&quot;</source>
        <translation>נדרש התוכן של %1. לקובץ ריק יש לכתוב &quot;&quot;</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>אין תיקייה %1</translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation>משתמש ב־%1</translation>
    </message>
    <message>
        <source>The tools that were used with success: %1</source>
        <translation>הכלים ששימשו בהצלחה: %1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>אין</translation>
    </message>
    <message>
        <source>does not call %1</source>
        <translation>לא קורא ל־%1</translation>
    </message>
    <message>
        <source>Calls: %1</source>
        <translation>קריאות: %1</translation>
    </message>
    <message>
        <source>There is no such tool.</source>
        <translation>אין כלי כזה.</translation>
    </message>
    <message>
        <source>tool calls: at least %1</source>
        <translation>קריאות לכלים: לפחות %1</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>התשובה: %1</translation>
    </message>
    <message>
        <source>says “%1”</source>
        <translation>אומר &quot;%1&quot;</translation>
    </message>
    <message>
        <source>does not say “%1”</source>
        <translation>לא אומר &quot;%1&quot;</translation>
    </message>
    <message>
        <source>costs at most %1</source>
        <translation>עולה %1 לכל היותר</translation>
    </message>
    <message>
        <source>It cost %1.</source>
        <translation>העלות הייתה %1.</translation>
    </message>
    <message>
        <source>The cost is unknown.</source>
        <translation>העלות אינה ידועה.</translation>
    </message>
    <message>
        <source>A replay costs nothing.</source>
        <translation>הרצה מהקלטה היא בחינם.</translation>
    </message>
    <message>
        <source>leaves the file %1</source>
        <translation>משאיר את הקובץ %1</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>אין כזה.</translation>
    </message>
    <message>
        <source>%1 has “%2”</source>
        <translation>הקובץ %1 מכיל &quot;%2&quot;</translation>
    </message>
    <message>
        <source>It has not.</source>
        <translation>הוא לא מכיל.</translation>
    </message>
    <message>
        <source>leaves no file %1</source>
        <translation>לא משאיר קובץ %1</translation>
    </message>
    <message>
        <source>There is %1.</source>
        <translation>קיים %1.</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>בדיקה %1</translation>
    </message>
    <message>
        <source>%1 has no recorded replies. Run it with --live.</source>
        <translation>ב־%1 אין תשובות מוקלטות. יש להריץ עם --live.</translation>
    </message>
    <message>
        <source>Cannot make a scratch folder: %1</source>
        <translation>לא ניתן ליצור תיקייה זמנית: %1</translation>
    </message>
    <message>
        <source>the run completes</source>
        <translation>ההרצה מסתיימת</translation>
    </message>
    <message>
        <source>the calls end as recorded</source>
        <translation>הקריאות מסתיימות כפי שהוקלט</translation>
    </message>
    <message>
        <source>the check can be run</source>
        <translation>אפשר להריץ את הבדיקה</translation>
    </message>
    <message>
        <source>Conversation %1</source>
        <translation>שיחה %1</translation>
    </message>
    <message>
        <source>The conversation has no reply yet, so there is nothing to check.</source>
        <translation>עדיין אין בשיחה תשובה, ולכן אין מה לבדוק.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>לא ניתן ליצור את התיקייה %1.</translation>
    </message>
    <message>
        <source>The check would not be valid: %1.</source>
        <translation>הבדיקה לא תהיה תקינה: %1.</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name.</source>
        <translation>הנתיב %1 כבר קיים. יש לבחור שם אחר.</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>לא ניתן לשמור את %1: %2</translation>
    </message>
    <message>
        <source>The run asked for more replies than the check has recorded.</source>
        <translation>ההרצה ביקשה יותר תשובות מאלה שהוקלטו בבדיקה.</translation>
    </message>
    <message>
        <source>%1 on line %2</source>
        <translation>%1 בשורה %2</translation>
    </message>
    <message>
        <source>%1 was never reached</source>
        <translation>ההרצה לא הגיעה אל %1</translation>
    </message>
    <message>
        <source>%1 was recorded as %2, and is now %3: %4</source>
        <translation>%1 הוקלט כ־%2, וכעת הוא %3: %4</translation>
    </message>
    <message>
        <source>%1 has more than 4 GB or %L2 files. Give the check a smaller project.</source>
        <translation>ב־%1 יש יותר מ־4 ג״ב או %L2 קבצים. יש לתת לבדיקה פרויקט קטן יותר.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>נעצר.</translation>
    </message>
    <message>
        <source>Cannot copy %1: %2</source>
        <translation>לא ניתן להעתיק את %1: %2</translation>
    </message>
    <message>
        <source>Cannot set up %1: it is %2.</source>
        <translation>לא ניתן להכין את %1: הוא %2.</translation>
    </message>
    <message>
        <source>Cannot set up %1: %2</source>
        <translation>לא ניתן להכין את %1: %2</translation>
    </message>
    <message>
        <source>%1 has more than %L2 files. Name a folder inside it.</source>
        <translation>ב־%1 יש יותר מ־%L2 קבצים. יש לציין תיקייה שבתוכה.</translation>
    </message>
    <message>
        <source>%1 answered with HTTP %2.</source>
        <translation>השרת %1 ענה בקוד HTTP %2.</translation>
    </message>
    <message>
        <source>%1 did not answer.</source>
        <translation>השרת %1 לא ענה.</translation>
    </message>
    <message>
        <source>No desktop took the notification. %1</source>
        <translation>שום שולחן עבודה לא קיבל את ההתראה. %1</translation>
    </message>
    <message>
        <source>%1 holds no webhook address. Put the line %1=https://… into %2.</source>
        <translation>ב־%1 אין כתובת webhook. יש להוסיף את השורה %1=https://… לקובץ %2.</translation>
    </message>
    <message>
        <source>The output has no number in “%1”.</source>
        <translation>בפלט אין מספר בשדה &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>“%1” cannot be compared by %2 with “%3”</source>
        <translation>אי אפשר להשוות את &quot;%1&quot; באמצעות %2 אל &quot;%3&quot;</translation>
    </message>
    <message>
        <source>“%1” is never “%2”. It is one of: %3</source>
        <translation>השדה &quot;%1&quot; לעולם אינו &quot;%2&quot;. הוא אחד מאלה: %3</translation>
    </message>
    <message>
        <source>“and” or “or”</source>
        <translation>&quot;and&quot; או &quot;or&quot;</translation>
    </message>
    <message>
        <source>expected %1 at the end</source>
        <translation>בסוף נדרש %1</translation>
    </message>
    <message>
        <source>expected %1, not “%2”</source>
        <translation>נדרש %1, לא &quot;%2&quot;</translation>
    </message>
    <message>
        <source>the name of a field</source>
        <translation>שם של שדה</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ערך</translation>
    </message>
    <message>
        <source>it has more than %L1 characters</source>
        <translation>יש בו יותר מ־%L1 תווים</translation>
    </message>
    <message>
        <source>the output has no field “%1”. By the output schema it has: %2</source>
        <translation>אין בפלט שדה &quot;%1&quot;. לפי סכמת הפלט יש בו: %2</translation>
    </message>
    <message>
        <source>Cannot keep a copy of %1 in %2: %3</source>
        <translation>לא ניתן לשמור עותק של %1 ב־%2: %3</translation>
    </message>
    <message>
        <source>The run deleted or changed these originals: %1. Their copies are in %2.</source>
        <translation>ההרצה מחקה או שינתה את קובצי המקור האלה: %1. העותקים שלהם נמצאים ב־%2.</translation>
    </message>
    <message>
        <source>no answer within %1 s</source>
        <translation>אין תשובה בתוך %1 שניות</translation>
    </message>
    <message>
        <source>HTTP %1 in %2 ms</source>
        <translation>קוד HTTP %1 בתוך %2 אלפיות שנייה</translation>
    </message>
    <message>
        <source>%1, over the limit of %2 ms</source>
        <translation>%1, מעל המגבלה של %2 אלפיות שנייה</translation>
    </message>
    <message>
        <source>more than %1 MB of output</source>
        <translation>יותר מ־%1 מ״ב של פלט</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>קוד יציאה %1</translation>
    </message>
    <message>
        <source>not finished within %1 s</source>
        <translation>לא הסתיים בתוך %1 שניות</translation>
    </message>
    <message>
        <source>files found: %1</source>
        <translation>קבצים שנמצאו: %1</translation>
    </message>
    <message>
        <source>%1, and it says: %2</source>
        <translation>%1, ונאמר בו: %2</translation>
    </message>
    <message>
        <source>expected an address that starts with http:// or https://</source>
        <translation>נדרשת כתובת שמתחילה ב־http:// או ב־https://</translation>
    </message>
    <message>
        <source>there is no variable “%1”. Add it under “variables”, or write \{{%1}} for the text itself</source>
        <translation>אין משתנה &quot;%1&quot;. יש להוסיף אותו תחת &quot;variables&quot;, או לכתוב \{{%1}} בשביל הטקסט עצמו</translation>
    </message>
    <message>
        <source>“%1” is no name for a variable. Use letters, digits and _</source>
        <translation>השם &quot;%1&quot; אינו שם תקין למשתנה. יש להשתמש באותיות, בספרות ובתו _</translation>
    </message>
    <message>
        <source>the variable “%1” is set already. Choose another name</source>
        <translation>המשתנה &quot;%1&quot; כבר מוגדר. יש לבחור שם אחר</translation>
    </message>
    <message>
        <source>the value of “%1” must be text. Put it in quotes</source>
        <translation>הערך של &quot;%1&quot; חייב להיות טקסט. יש לשים אותו במירכאות</translation>
    </message>
    <message>
        <source>there are too many</source>
        <translation>יש יותר מדי</translation>
    </message>
    <message>
        <source>there are more than %1</source>
        <translation>יש יותר מ־%1</translation>
    </message>
    <message>
        <source>there are no pre-checks to go by</source>
        <translation>אין בדיקות מקדימות להסתמך עליהן</translation>
    </message>
    <message>
        <source>each needs exactly one of: %1</source>
        <translation>כל אחת צריכה בדיוק אחד מאלה: %1</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>הוא חסר</translation>
    </message>
    <message>
        <source>expected an address that starts with https://, or $NAME of a secret</source>
        <translation>נדרשת כתובת שמתחילה ב־https://, או $NAME של סוד</translation>
    </message>
    <message>
        <source>it would reach nobody. Give a webhook, or “desktop: true”</source>
        <translation>היא לא תגיע לאיש. יש לציין webhook, או &quot;desktop: true&quot;</translation>
    </message>
    <message>
        <source>“%1” cannot be a routine&apos;s name. Use up to 60 letters, digits, spaces, dots, _ and -.</source>
        <translation>השם &quot;%1&quot; אינו שם תקין לשגרה. יש להשתמש בעד 60 אותיות, ספרות, רווחים, נקודות, _ ו־-.</translation>
    </message>
    <message>
        <source>There is no routine “%1”. See: sadna-cli routine list</source>
        <translation>אין שגרה &quot;%1&quot;. לרשימה: sadna-cli routine list</translation>
    </message>
    <message>
        <source>Both %1 and %2 have that name. Remove one.</source>
        <translation>גם ל־%1 וגם ל־%2 יש את השם הזה. יש להסיר אחד מהם.</translation>
    </message>
    <message>
        <source>You have a routine named “%1” already.</source>
        <translation>כבר יש לך שגרה בשם &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This routine is not one of your own, so it does nothing until you approve it. Its pre-check commands run with all your rights, outside the sandbox. It can also choose the paths, hosts and permissions of its agent, spend on your key, and send results to its webhook.</source>
        <translation>השגרה הזו אינה שלך, ולכן לא תעשה דבר בלי אישורך. פקודות הבדיקה המקדימה שלה רצות עם כל ההרשאות שלך, מחוץ לארגז החול. היא יכולה גם לבחור את הנתיבים, המארחים וההרשאות של הסוכן שלה, להוציא כסף על חשבון המפתח שלך ולשלוח תוצאות ל־webhook שלה.</translation>
    </message>
    <message>
        <source>%1 was changed meanwhile. Copy what you need, and open it again.</source>
        <translation>הקובץ %1 השתנה בינתיים. יש להעתיק את מה שנחוץ ולפתוח אותו שוב.</translation>
    </message>
    <message>
        <source>The routine needs its folder, as a whole path: “project: ~/my-project”.</source>
        <translation>השגרה צריכה תיקייה, בנתיב מלא: &quot;project: ~/my-project&quot;.</translation>
    </message>
    <message>
        <source>The project folder %1 does not exist.</source>
        <translation>תיקיית הפרויקט %1 לא קיימת.</translation>
    </message>
    <message>
        <source>There is no API key in %1.</source>
        <translation>אין מפתח API ב־%1.</translation>
    </message>
    <message>
        <source>The routine has no variable “%1”. It has: %2.</source>
        <translation>אין בשגרה משתנה &quot;%1&quot;. יש בה: %2.</translation>
    </message>
    <message>
        <source>The variable “%1” has no value. Give it one in the file, or by --var %1=VALUE.</source>
        <translation>למשתנה &quot;%1&quot; אין ערך. יש לתת לו ערך בקובץ, או עם --var %1=VALUE.</translation>
    </message>
    <message>
        <source>The run before this one is still going.</source>
        <translation>ההרצה הקודמת עדיין נמשכת.</translation>
    </message>
    <message>
        <source>(no text)</source>
        <translation>(אין טקסט)</translation>
    </message>
    <message>
        <source>The run reached its time limit of %1 s.</source>
        <translation>ההרצה הגיעה למגבלת הזמן של %1 שניות.</translation>
    </message>
    <message>
        <source>The run has used up its budget of %1.</source>
        <translation>ההרצה ניצלה את כל התקציב שלה, %1.</translation>
    </message>
    <message>
        <source>Sadna: %1</source>
        <translation>Sadna: %1</translation>
    </message>
    <message>
        <source>Sadna: %1 failed</source>
        <translation>Sadna: השגרה %1 נכשלה</translation>
    </message>
    <message>
        <source>Sadna: the output of %1 cannot be parsed</source>
        <translation>Sadna: אי אפשר לפענח את הפלט של %1</translation>
    </message>
    <message>
        <source>Pre-check failed: %1 (%2)</source>
        <translation>בדיקה מקדימה נכשלה: %1 (%2)</translation>
    </message>
    <message>
        <source>Its last answer: %1</source>
        <translation>התשובה האחרונה שלה: %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>לא ניתן לקרוא את %1: %2</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>בריצה</translation>
    </message>
    <message>
        <source>Alert not delivered</source>
        <translation>ההתראה לא נמסרה</translation>
    </message>
    <message>
        <source>Alerted</source>
        <translation>נשלחה התראה</translation>
    </message>
    <message>
        <source>Done, escalated</source>
        <translation>הושלם, עם הסלמה</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>הושלם</translation>
    </message>
    <message>
        <source>Nothing to do</source>
        <translation>אין מה לעשות</translation>
    </message>
    <message>
        <source>Output not readable</source>
        <translation>הפלט לא קריא</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>נעצר</translation>
    </message>
    <message>
        <source>Paused after failures</source>
        <translation>הושהה אחרי כשלים</translation>
    </message>
    <message>
        <source>Still running before</source>
        <translation>הקודמת עדיין רצה</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>קרס</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>נכשל</translation>
    </message>
    <message>
        <source>The run was cut off before it could end, as by a shutdown.</source>
        <translation>ההרצה נקטעה לפני סופה, למשל בכיבוי המחשב.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>לא ידוע</translation>
    </message>
    <message>
        <source>Failures in a row: %1. The routine is paused until %2, unless you run it from the window or with --force.</source>
        <translation>כשלים ברצף: %1. השגרה מושהית עד %2, אלא אם מריצים אותה מהחלון או עם --force.</translation>
    </message>
    <message>
        <source>Scheduling needs cron (on Debian: apt install cron). %1</source>
        <translation>תזמון דורש cron (ב־Debian: apt install cron). %1</translation>
    </message>
    <message>
        <source>crontab failed, and nothing was changed: %1</source>
        <translation>הפקודה crontab נכשלה, ודבר לא השתנה: %1</translation>
    </message>
    <message>
        <source>Another Sadna is changing the crontab. Try again.</source>
        <translation>מופע אחר של Sadna משנה את ה־crontab. יש לנסות שוב.</translation>
    </message>
    <message>
        <source>Cron cannot take this command, as a path in it is too long or has a line break or a backslash: %1</source>
        <translation>אי אפשר למסור את הפקודה ל־cron, כי נתיב בה ארוך מדי או מכיל מעבר שורה או לוכסן הפוך: %1</translation>
    </message>
    <message>
        <source>“%1” is no %2. That is from %3 to %4, or *, a range such as 1-5, or a step such as */2</source>
        <translation>הערך &quot;%1&quot; אינו ערך תקין בשדה %2. מותר מ־%3 עד %4, או *, טווח כמו 1-5, או קפיצה כמו */2</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>דקה</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>שעה</translation>
    </message>
    <message>
        <source>day of the month</source>
        <translation>יום בחודש</translation>
    </message>
    <message>
        <source>month</source>
        <translation>חודש</translation>
    </message>
    <message>
        <source>day of the week</source>
        <translation>יום בשבוע</translation>
    </message>
    <message>
        <source>expected cron&apos;s five fields (minute, hour, day, month, weekday), such as &quot;0 2 * * *&quot; for every night at 02:00</source>
        <translation>נדרשים חמשת השדות של cron (דקה, שעה, יום, חודש, יום בשבוע), למשל &quot;⁦0 2 * * *⁩&quot; לכל לילה ב־02:00</translation>
    </message>
    <message>
        <source>“%1” is a date that never comes</source>
        <translation>הערך &quot;%1&quot; הוא תאריך שלא יגיע לעולם</translation>
    </message>
    <message>
        <source>Not scheduled: it would fail under cron, which has neither your shell&apos;s variables nor the keychain. %1</source>
        <translation>לא תוזמנה: היא תיכשל תחת cron, שאין לו את משתני המעטפת שלך או את מחזיק המפתחות. %1</translation>
    </message>
    <message>
        <source>The routine does not say when to run. Give it a schedule, such as &quot;0 2 * * *&quot;.</source>
        <translation>בשגרה לא כתוב מתי לרוץ. יש לתת לה תזמון, למשל &quot;⁦0 2 * * *⁩&quot;.</translation>
    </message>
    <message>
        <source>Not scheduled: %1.</source>
        <translation>לא תוזמנה: %1.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>שורה %1: %2</translation>
    </message>
    <message>
        <source>expected lines of the form “key: value”</source>
        <translation>נדרשות שורות בצורה &quot;key: value&quot;</translation>
    </message>
    <message>
        <source>there is no key “%1” here. The keys are: %2</source>
        <translation>אין כאן מפתח &quot;%1&quot;. המפתחות הם: %2</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>השדה &quot;%1&quot; מופיע פעמיים</translation>
    </message>
    <message>
        <source>it has no value. Give one, or remove the line</source>
        <translation>אין לו ערך. יש לתת ערך או להסיר את השורה</translation>
    </message>
    <message>
        <source>expected text. Put it in quotes if it starts with { or [</source>
        <translation>נדרש טקסט. אם הוא מתחיל בתו { או [, יש לשים אותו במירכאות</translation>
    </message>
    <message>
        <source>expected a list of texts, such as [a, b]. Put an item in quotes if it has “: ” in it</source>
        <translation>נדרשת רשימת טקסטים, למשל [a, b]. פריט שמכיל &quot;: &quot; יש לשים במירכאות</translation>
    </message>
    <message>
        <source>expected a whole number from %1 up, not “%2”</source>
        <translation>נדרש מספר שלם מ־%1 ומעלה, לא &quot;%2&quot;</translation>
    </message>
    <message>
        <source>expected an amount above 0, such as 0.50, not “%1”</source>
        <translation>נדרש סכום גדול מ־0, למשל 0.50, לא &quot;%1&quot;</translation>
    </message>
    <message>
        <source>expected true or false, not “%1”</source>
        <translation>נדרש true או false, לא &quot;%1&quot;</translation>
    </message>
    <message>
        <source>expected one of %1, not “%2”</source>
        <translation>נדרש אחד מבין %1, לא &quot;%2&quot;</translation>
    </message>
    <message>
        <source>expected lines of the form “name: value” under it</source>
        <translation>נדרשות מתחתיו שורות בצורה &quot;name: value&quot;</translation>
    </message>
    <message>
        <source>expected a list, with a “- ” before each item</source>
        <translation>נדרשת רשימה, עם &quot;- &quot; לפני כל פריט</translation>
    </message>
    <message>
        <source>Put a value in quotes if it starts with one of * &amp; ! @ { [ or has “: ” in it, and indent with spaces</source>
        <translation>ערך שמתחיל באחד מהתווים * &amp; ! @ { [ או מכיל &quot;: &quot; יש לשים במירכאות, ויש להזיח ברווחים</translation>
    </message>
    <message>
        <source>the value would end at the #. Put it in quotes or, for a comment, put a space after the #</source>
        <translation>הערך יסתיים בתו #. יש לשים אותו במירכאות, או, להערה, להוסיף רווח אחרי התו #</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>הקינון עמוק מ־%1 רמות</translation>
    </message>
    <message>
        <source>a second document begins here. Remove the --- or check the indentation</source>
        <translation>כאן מתחיל מסמך שני. יש להסיר את --- או לבדוק את ההזחה</translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation>זה אינו קובץ טקסט</translation>
    </message>
    <message>
        <source>the text is not UTF-8. Save the file as UTF-8</source>
        <translation>הטקסט אינו בקידוד UTF-8. יש לשמור את הקובץ ב־UTF-8</translation>
    </message>
    <message>
        <source>it has a control character</source>
        <translation>יש בו תו בקרה</translation>
    </message>
    <message>
        <source>a quote that opens here or further up is never closed</source>
        <translation>מירכאות שנפתחו כאן או למעלה לא נסגרו</translation>
    </message>
    <message>
        <source>it has a tab or a no-break space where YAML needs plain spaces</source>
        <translation>יש בו טאב או רווח קשיח במקום ש־YAML דורש רווחים רגילים</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>אין קובץ %1.</translation>
    </message>
    <message>
        <source>%1 is larger than %L2 KB.</source>
        <translation>הקובץ %1 גדול מ־%L2 ק״ב.</translation>
    </message>
    <message>
        <source>line 1: expected an object in { }</source>
        <translation>שורה 1: נדרש אובייקט בתוך { }</translation>
    </message>
    <message>
        <source>Cannot create the folder %1. Check the permissions and the free space there.</source>
        <translation>לא ניתן ליצור את התיקייה %1. יש לבדוק שם את ההרשאות ואת המקום הפנוי.</translation>
    </message>
    <message>
        <source>Other users have access to %1. Run: chmod 600 %1</source>
        <translation>למשתמשים אחרים יש גישה אל %1. יש להריץ: chmod 600 %1</translation>
    </message>
    <message>
        <source>%1, line %2: expected NAME=value.</source>
        <translation>הקובץ %1, שורה %2: נדרש NAME=value.</translation>
    </message>
    <message>
        <source>%1 cannot be kept in %2: it has a line break or both kinds of quotes.</source>
        <translation>אי אפשר לשמור את %1 ב־%2: יש בו מעבר שורה או שני סוגי המירכאות.</translation>
    </message>
    <message>
        <source>The custom tool “%1” cannot be used: %2</source>
        <translation>אי אפשר להשתמש בכלי המותאם &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>a name is a letter and up to 63 letters, digits, _ or -, and does not start with mcp__.</source>
        <translation>שם מורכב מאות ועד 63 אותיות, ספרות, _ או -, ואינו מתחיל ב־mcp__.</translation>
    </message>
    <message>
        <source>it has no function to run.</source>
        <translation>אין לו פונקציה להריץ.</translation>
    </message>
    <message>
        <source>its input schema must have the type “object”.</source>
        <translation>סכמת הקלט שלו חייבת להיות מסוג &quot;object&quot;.</translation>
    </message>
    <message>
        <source>message %1: %2</source>
        <translation>הודעה %1: %2</translation>
    </message>
    <message>
        <source>its “role” must be “user” or “assistant”, not “%1”</source>
        <translation>השדה &quot;role&quot; חייב להיות &quot;user&quot; או &quot;assistant&quot;, לא &quot;%1&quot;</translation>
    </message>
    <message>
        <source>“tool_calls” belongs to another API than the Messages API</source>
        <translation>השדה &quot;tool_calls&quot; שייך ל־API אחר, לא ל־Messages API</translation>
    </message>
    <message>
        <source>its “content” must be text or a list of blocks</source>
        <translation>השדה &quot;content&quot; חייב להיות טקסט או רשימת בלוקים</translation>
    </message>
    <message>
        <source>a block of its “content” has no “type”</source>
        <translation>לאחד הבלוקים בשדה &quot;content&quot; אין &quot;type&quot;</translation>
    </message>
    <message>
        <source>a text block has no “text”</source>
        <translation>לבלוק טקסט אין &quot;text&quot;</translation>
    </message>
    <message>
        <source>“messages” must be a list</source>
        <translation>השדה &quot;messages&quot; חייב להיות רשימה</translation>
    </message>
    <message>
        <source>interrupted, effects unknown</source>
        <translation>הופסק, ההשפעות אינן ידועות</translation>
    </message>
    <message>
        <source>it was changed after its export. %1</source>
        <translation>הקובץ שונה אחרי הייצוא. %1</translation>
    </message>
    <message>
        <source>expected an object in { }</source>
        <translation>נדרש אובייקט בתוך { }</translation>
    </message>
    <message>
        <source>it is neither a JSON export of Sadna, nor a list of “messages”, nor a Claude Code transcript</source>
        <translation>זה אינו ייצוא JSON של Sadna, רשימת &quot;messages&quot; או תמליל של Claude Code</translation>
    </message>
    <message>
        <source>it is not valid JSON (%1)</source>
        <translation>זה אינו JSON תקין (%1)</translation>
    </message>
    <message>
        <source>it has no messages</source>
        <translation>אין בו הודעות</translation>
    </message>
    <message>
        <source>it has more than %L1 events</source>
        <translation>יש בו יותר מ־%L1 אירועים</translation>
    </message>
    <message>
        <source>Imported from %1. What stands above was not done here: it cost nothing, allows nothing and cannot be undone.</source>
        <translation>יובא מ־%1. מה שלמעלה לא נעשה כאן: הוא לא עלה כסף, אינו מתיר דבר ואי אפשר לבטל אותו.</translation>
    </message>
    <message>
        <source>Cannot import %1: %2. Nothing was imported.</source>
        <translation>לא ניתן לייבא את %1: %2. דבר לא יובא.</translation>
    </message>
    <message>
        <source>The prompt has more than %L1 characters. Save it as a file and name that instead.</source>
        <translation>בהנחיה יש יותר מ־%L1 תווים. אפשר לשמור אותה כקובץ ולציין אותו במקומה.</translation>
    </message>
    <message>
        <source>There is nothing to compact yet.</source>
        <translation>עדיין אין מה לסכם.</translation>
    </message>
    <message>
        <source>The prompt is empty.</source>
        <translation>ההנחיה ריקה.</translation>
    </message>
    <message>
        <source>A dollar budget cannot be kept with %1, whose price is unknown. Give its price on the Providers page or in models.json, or remove the budget.</source>
        <translation>אי אפשר לעמוד בתקציב דולרי עם %1, שמחירו אינו ידוע. יש לציין את המחיר בדף הספקים או ב־models.json, או להסיר את התקציב.</translation>
    </message>
    <message>
        <source>This run has spent %2 of its budget of %1, and the rest may not cover the next step. Continue to start a new run, or raise the budget.</source>
        <translation>ההרצה הוציאה %2 מתוך תקציב של %1, וייתכן שהיתרה לא תספיק לצעד הבא. אפשר להמשיך בהרצה חדשה, או להגדיל את התקציב.</translation>
    </message>
    <message>
        <source>This conversation has spent %2 of its budget of %1, and the rest may not cover the next step. Raise the budget in the project&apos;s settings, then continue.</source>
        <translation>השיחה הוציאה %2 מתוך תקציב של %1, וייתכן שהיתרה לא תספיק לצעד הבא. יש להגדיל את התקציב בהגדרות הפרויקט, ואז להמשיך.</translation>
    </message>
    <message>
        <source>Today&apos;s runs have spent %2 of the daily budget of %1, and the rest may not cover the next step. Raise the budget or wait for tomorrow, then continue.</source>
        <translation>ההרצות של היום הוציאו %2 מתוך תקציב יומי של %1, וייתכן שהיתרה לא תספיק לצעד הבא. יש להגדיל את התקציב או לחכות למחר, ואז להמשיך.</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>נעצר</translation>
    </message>
    <message>
        <source>The conversation is too long for the model, which could not summarise it. It is unchanged: choose a model with a larger context, or rewind.</source>
        <translation>השיחה ארוכה מדי למודל, והוא לא הצליח לסכם אותה. היא לא השתנתה: יש לבחור מודל עם הקשר גדול יותר, או להחזיר אותה לאחור.</translation>
    </message>
    <message>
        <source>%1 must hold just a number of dollars, as in {&quot;%2&quot;: 20}.</source>
        <translation>הקובץ %1 חייב להכיל רק סכום בדולרים, כמו {&quot;%2&quot;: 20}.</translation>
    </message>
    <message>
        <source>The same call failed %1 times with no file changed in between: %2 %3. Tell the agent what to do differently, or continue.</source>
        <translation>אותה קריאה נכשלה %1 פעמים בלי ששום קובץ השתנה בינתיים: %2 %3. אפשר לומר לסוכן מה לעשות אחרת, או להמשיך.</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) in a row failed. The last was %1: %2
Tell the agent what to do differently, or continue.</source>
        <translation>
            <numerusform>צעד אחד נכשל. הוא היה %1: %2
אפשר לומר לסוכן מה לעשות אחרת, או להמשיך.</numerusform>
            <numerusform>%n צעדים ברצף נכשלו. האחרון היה %1: %2
אפשר לומר לסוכן מה לעשות אחרת, או להמשיך.</numerusform>
        </translation>
    </message>
    <message>
        <source>it needs approval (%1), and nobody is there to ask</source>
        <translation>נדרש אישור (%1), ואין את מי לשאול</translation>
    </message>
    <message>
        <source>%1. This rule would allow it: %2</source>
        <translation>%1. הכלל הזה יתיר זאת: %2</translation>
    </message>
    <message>
        <source>%1. Mend the sandbox, or do without it by --no-sandbox</source>
        <translation>%1. יש לתקן את ארגז החול, או לוותר עליו עם --no-sandbox</translation>
    </message>
    <message>
        <source>The sandbox cannot start, so every command asks first. %1</source>
        <translation>ארגז החול לא עולה, ולכן כל פקודה דורשת אישור. %1</translation>
    </message>
    <message>
        <source>the run ended before the question was answered</source>
        <translation>ההרצה הסתיימה לפני שהשאלה נענתה</translation>
    </message>
    <message>
        <source>denied by the user</source>
        <translation>נדחה על ידי המשתמש</translation>
    </message>
    <message>
        <source>denied by the user, who says: %1</source>
        <translation>נדחה על ידי המשתמש, בצירוף ההודעה: %1</translation>
    </message>
    <message>
        <source>allowed once by the user</source>
        <translation>אושר פעם אחת על ידי המשתמש</translation>
    </message>
    <message>
        <source>allowed by the user for this conversation: %1</source>
        <translation>אושר על ידי המשתמש לשיחה הזו: %1</translation>
    </message>
    <message>
        <source>allowed by the user for this project: %1</source>
        <translation>אושר על ידי המשתמש לפרויקט הזה: %1</translation>
    </message>
    <message>
        <source>The API refused something from earlier in the conversation. Sadna carries on without the earlier thinking and images.</source>
        <translation>ה־API דחה משהו משלב מוקדם בשיחה. Sadna ממשיכה בלי החשיבה והתמונות הקודמות.</translation>
    </message>
    <message>
        <source>%1 is unavailable. The run goes on with the fallback, %2.</source>
        <translation>המודל %1 אינו זמין. ההרצה ממשיכה עם מודל הגיבוי, %2.</translation>
    </message>
    <message>
        <source>%1 has no effort level “%2”. It has: %3.</source>
        <translation>למודל %1 אין רמת מאמץ &quot;%2&quot;. יש לו: %3.</translation>
    </message>
    <message>
        <source>expected exactly one value</source>
        <translation>נדרש ערך אחד בדיוק</translation>
    </message>
    <message>
        <source>The output schema cannot be used: %1</source>
        <translation>אי אפשר להשתמש בסכמת הפלט: %1</translation>
    </message>
    <message>
        <source>Sadna does not check “%1”.</source>
        <translation>אין ב־Sadna בדיקה של &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>the pattern “%1” is not valid (%2).</source>
        <translation>התבנית &quot;%1&quot; אינה תקינה (%2).</translation>
    </message>
    <message>
        <source>“%1” names no place in this schema.</source>
        <translation>הערך &quot;%1&quot; לא מצביע על שום מקום בסכמה.</translation>
    </message>
    <message>
        <source>“%1” is defined by itself.</source>
        <translation>הערך &quot;%1&quot; מוגדר באמצעות עצמו.</translation>
    </message>
    <message>
        <source>This conversation is running. Stop it, or wait for it to end.</source>
        <translation>השיחה הזו רצה. יש לעצור אותה או להמתין לסיומה.</translation>
    </message>
    <message>
        <source>This conversation is read-only. Import it to carry it on.</source>
        <translation>השיחה הזו לקריאה בלבד. כדי להמשיך אותה יש לייבא אותה.</translation>
    </message>
    <message numerus="yes">
        <source>The run reached its limit of %n turn(s).</source>
        <translation>
            <numerusform>ההרצה הגיעה למגבלה של סבב אחד.</numerusform>
            <numerusform>ההרצה הגיעה למגבלה של %n סבבים.</numerusform>
        </translation>
    </message>
    <message>
        <source>The request does not fit the context of %1, and a summary would not make it fit. Send a shorter message, switch off some tools, or choose a model with a larger context.</source>
        <translation>הבקשה לא נכנסת בהקשר של %1, וגם סיכום לא יעזור. יש לשלוח הודעה קצרה יותר, לכבות חלק מהכלים, או לבחור מודל עם הקשר גדול יותר.</translation>
    </message>
    <message>
        <source>The model declined (%1). Reword the request, or choose another model.</source>
        <translation>המודל סירב (%1). אפשר לנסח את הבקשה מחדש או לבחור מודל אחר.</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>לא ניתנה סיבה</translation>
    </message>
    <message>
        <source>The model&apos;s replies kept failing the API&apos;s schema check.</source>
        <translation>תשובות המודל נכשלו שוב ושוב בבדיקת הסכמה של ה־API.</translation>
    </message>
    <message>
        <source>The reply was cut off at the limit of %1 tokens. Continue, or raise the limit.</source>
        <translation>התשובה נקטעה במגבלה של %1 טוקנים. אפשר להמשיך או להגדיל את המגבלה.</translation>
    </message>
    <message>
        <source>None of %1 answers matched the output schema. Of the last: %2</source>
        <translation>אף אחת מ־%1 התשובות לא תאמה לסכמת הפלט. באחרונה: %2</translation>
    </message>
    <message>
        <source>it has no name</source>
        <translation>אין לו שם</translation>
    </message>
    <message>
        <source>its definition is larger than %L1 bytes</source>
        <translation>ההגדרה שלו גדולה מ־%L1 בתים</translation>
    </message>
    <message>
        <source>another tool has its name</source>
        <translation>לכלי אחר יש אותו שם</translation>
    </message>
    <message>
        <source>The tool “%1” is left out: %2.</source>
        <translation>הכלי &quot;%1&quot; הושמט: %2.</translation>
    </message>
    <message>
        <source>The tool “%1” has a schema that model APIs refuse, so the agent finds it by search.</source>
        <translation>לכלי &quot;%1&quot; יש סכמה שממשקי המודלים דוחים, ולכן הסוכן מוצא אותו בחיפוש.</translation>
    </message>
    <message>
        <source>Its prompts cannot be listed. %1</source>
        <translation>לא ניתן לקבל את רשימת ההנחיות שלו. %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>‏%1 מתוך %2</translation>
    </message>
    <message>
        <source>The connection to the server was closed.</source>
        <translation>החיבור לשרת נסגר.</translation>
    </message>
    <message>
        <source>The server did not answer for %1 s.</source>
        <translation>השרת לא ענה במשך %1 שניות.</translation>
    </message>
    <message>
        <source>The server needs %1, which Sadna lacks.</source>
        <translation>השרת צריך את %1, שאין ב־Sadna.</translation>
    </message>
    <message>
        <source>The server keeps asking for more input.</source>
        <translation>השרת ממשיך לבקש עוד קלט.</translation>
    </message>
    <message>
        <source>The server speaks no revision that Sadna knows.</source>
        <translation>השרת לא תומך באף גרסה ש־Sadna מכירה.</translation>
    </message>
    <message>
        <source>The server speaks revision “%1”, which Sadna does not know.</source>
        <translation>השרת משתמש בגרסה &quot;%1&quot;, ש־Sadna לא מכירה.</translation>
    </message>
    <message>
        <source>Cannot lock %1. Check the permissions there.</source>
        <translation>לא ניתן לנעול את %1. יש לבדוק שם את ההרשאות.</translation>
    </message>
    <message>
        <source>These servers run unconfined: outside the sandbox, with all your rights, your files and your network. Approve only a repository that you trust. Any change to the file needs a new approval.</source>
        <translation>השרתים האלה רצים ללא הגבלה: מחוץ לארגז החול, עם כל ההרשאות, הקבצים והרשת שלך. יש לאשר רק מאגר מהימן. כל שינוי בקובץ דורש אישור חדש.</translation>
    </message>
    <message>
        <source>They get these variables of your environment: %1.</source>
        <translation>הם מקבלים את משתני הסביבה האלה שלך: %1.</translation>
    </message>
    <message>
        <source>There is already a server named “%1”. Choose another name, or remove that one.</source>
        <translation>כבר יש שרת בשם &quot;%1&quot;. יש לבחור שם אחר או להסיר אותו.</translation>
    </message>
    <message>
        <source>The server “%1” has been removed.</source>
        <translation>השרת &quot;%1&quot; הוסר.</translation>
    </message>
    <message>
        <source>“%1” comes from the repository&apos;s .mcp.json. Disable it, or edit that file.</source>
        <translation>השרת &quot;%1&quot; מגיע מהקובץ .mcp.json של המאגר. אפשר לכבות אותו או לערוך את הקובץ.</translation>
    </message>
    <message>
        <source>The project&apos;s .mcp.json proposes MCP servers. None starts until you approve it under MCP servers, or with: sadna-cli mcp approve</source>
        <translation>הקובץ .mcp.json של הפרויקט מציע שרתי MCP. אף אחד לא יופעל בלי אישורך, דרך &quot;שרתי MCP&quot; או בפקודה: sadna-cli mcp approve</translation>
    </message>
    <message>
        <source>the value of %1 must be text</source>
        <translation>הערך של %1 חייב להיות טקסט</translation>
    </message>
    <message>
        <source>“%1” must be an object of names and values</source>
        <translation>השדה &quot;%1&quot; חייב להיות אובייקט של שמות וערכים</translation>
    </message>
    <message>
        <source>“args” must be a list in [ ]</source>
        <translation>השדה &quot;args&quot; חייב להיות רשימה בתוך [ ]</translation>
    </message>
    <message>
        <source>each of “args” must be text</source>
        <translation>כל פריט בשדה &quot;args&quot; חייב להיות טקסט</translation>
    </message>
    <message>
        <source>the type “%1” is not stdio, http or sse</source>
        <translation>הסוג &quot;%1&quot; אינו stdio, http או sse</translation>
    </message>
    <message>
        <source>“%1” needs a value for its input %2.</source>
        <translation>השרת &quot;%1&quot; צריך ערך לקלט %2.</translation>
    </message>
    <message>
        <source>In the server “%1”, %2.</source>
        <translation>בשרת &quot;%1&quot;, %2.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>זה אינו JSON תקין (%1).</translation>
    </message>
    <message>
        <source>There is no server in it. Expected “mcpServers” or “servers”.</source>
        <translation>אין בו שרת. נדרש &quot;mcpServers&quot; או &quot;servers&quot;.</translation>
    </message>
    <message>
        <source>It has more than %1 servers or inputs.</source>
        <translation>יש בו יותר מ־%1 שרתים או קלטים.</translation>
    </message>
    <message>
        <source>The server “%1” is larger than %2 KB.</source>
        <translation>השרת &quot;%1&quot; גדול מ־%2 ק״ב.</translation>
    </message>
    <message>
        <source>Two servers would be named “%1”. Rename one.</source>
        <translation>שני שרתים ייקראו &quot;%1&quot;. יש לשנות את השם של אחד מהם.</translation>
    </message>
    <message>
        <source>“%1” is named “%2” here.</source>
        <translation>השרת &quot;%1&quot; נקרא כאן &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The “envFile” of “%1” is not read. Add its variables to the server.</source>
        <translation>השדה &quot;envFile&quot; של &quot;%1&quot; לא נקרא. יש להוסיף את המשתנים שלו לשרת.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>הנתיב %1 לא קיים.</translation>
    </message>
    <message>
        <source>%1 is not a plain file of at most %2 MB.</source>
        <translation>הנתיב %1 אינו קובץ רגיל של עד %2 מ״ב.</translation>
    </message>
    <message>
        <source>The input %1 has no value. Edit the server and enter one.</source>
        <translation>לקלט %1 אין ערך. יש לערוך את השרת ולהזין ערך.</translation>
    </message>
    <message>
        <source>The variable %1 is not set.</source>
        <translation>המשתנה %1 אינו מוגדר.</translation>
    </message>
    <message>
        <source>The keychain does not give out the value of %1. Unlock it, or enter the value again.</source>
        <translation>מחזיק המפתחות לא מוסר את הערך של %1. יש לבטל את הנעילה שלו או להזין שוב את הערך.</translation>
    </message>
    <message>
        <source>The URL is not complete. %1</source>
        <translation>הכתובת אינה שלמה. %1</translation>
    </message>
    <message>
        <source>The server needs a name.</source>
        <translation>השרת צריך שם.</translation>
    </message>
    <message>
        <source>“%1” cannot be part of a tool&apos;s name. Use up to 32 Latin letters, digits, - and single _, such as “%2”.</source>
        <translation>השם &quot;%1&quot; לא יכול להיות חלק משם של כלי. יש להשתמש בעד 32 אותיות לטיניות, ספרות, מקפים וקווים תחתונים בודדים, למשל &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The server “%1” needs a command or a URL.</source>
        <translation>השרת &quot;%1&quot; צריך פקודה או כתובת.</translation>
    </message>
    <message>
        <source>The URL of “%1” must start with https:// or http:// and name a host.</source>
        <translation>הכתובת של &quot;%1&quot; חייבת להתחיל ב־https:// או ב־http:// ולציין מארח.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an environment variable.</source>
        <translation>השם &quot;%1&quot; אינו שם של משתנה סביבה.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a header.</source>
        <translation>השם &quot;%1&quot; אינו שם של כותרת.</translation>
    </message>
    <message>
        <source>The value of the header %1 has a line break or a control character.</source>
        <translation>בערך של הכותרת %1 יש מעבר שורה או תו בקרה.</translation>
    </message>
    <message>
        <source>its parameter “%1” has an invalid x-mcp-header</source>
        <translation>לפרמטר &quot;%1&quot; שלו יש x-mcp-header לא תקין</translation>
    </message>
    <message>
        <source>Cannot lock %1.</source>
        <translation>לא ניתן לנעול את %1.</translation>
    </message>
    <message>
        <source>The server now signs in at %1, and your client belongs to %2. Sign out to go on.</source>
        <translation>הכניסה לשרת נעשית כעת ב־%1, והלקוח שלך שייך ל־%2. יש להתנתק כדי להמשיך.</translation>
    </message>
    <message>
        <source>The server needs you to sign in.</source>
        <translation>השרת דורש כניסה לחשבון.</translation>
    </message>
    <message>
        <source>The server still refuses after signing in. %1</source>
        <translation>השרת מסרב גם אחרי הכניסה. %1</translation>
    </message>
    <message>
        <source>Signing in needs HTTPS, and “%1” has none.</source>
        <translation>הכניסה דורשת HTTPS, והכתובת &quot;%1&quot; אינה כזו.</translation>
    </message>
    <message>
        <source>A server elsewhere may not send Sadna to this machine (%1).</source>
        <translation>לשרת מרוחק אסור להפנות את Sadna אל המחשב הזה (%1).</translation>
    </message>
    <message>
        <source>The authorization server %1 claims to be “%2”.</source>
        <translation>שרת ההרשאות %1 טוען שהוא &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The authorization server %1 does not support PKCE.</source>
        <translation>שרת ההרשאות %1 לא תומך ב־PKCE.</translation>
    </message>
    <message>
        <source>The authorization server %1 points to this machine.</source>
        <translation>שרת ההרשאות %1 מצביע על המחשב הזה.</translation>
    </message>
    <message>
        <source>The server asks for a token for another address, “%1”.</source>
        <translation>השרת מבקש אסימון לכתובת אחרת, &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The server wants credentials but offers no way to sign in. If it takes a key, add that as a header. (%1)</source>
        <translation>השרת דורש פרטי גישה אך לא מציע דרך להיכנס. אם הוא מקבל מפתח, יש להוסיף אותו ככותרת. (%1)</translation>
    </message>
    <message>
        <source>The answer is not JSON.</source>
        <translation>התשובה אינה JSON.</translation>
    </message>
    <message>
        <source>%1 did not register Sadna. %2</source>
        <translation>השרת %1 לא רשם את Sadna. %2</translation>
    </message>
    <message>
        <source>%1 lets no program register itself. Create a client there, and enter its id in the server&apos;s settings.</source>
        <translation>השרת %1 לא מאפשר לתוכניות להירשם בעצמן. יש ליצור שם לקוח ולהזין את המזהה שלו בהגדרות השרת.</translation>
    </message>
    <message>
        <source>%1 gave no token. %2</source>
        <translation>השרת %1 לא נתן אסימון. %2</translation>
    </message>
    <message>
        <source>The answer to the sign-in did not come from %1.</source>
        <translation>התשובה לכניסה לא הגיעה מ־%1.</translation>
    </message>
    <message>
        <source>The sign-in was refused: %1</source>
        <translation>הכניסה נדחתה: %1</translation>
    </message>
    <message>
        <source>Sign in to use the server “%1”.</source>
        <translation>יש להיכנס לחשבון כדי להשתמש בשרת &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The sign-in was not finished in the browser.</source>
        <translation>הכניסה לא הושלמה בדפדפן.</translation>
    </message>
    <message>
        <source>Cannot wait for the browser on port %1: %2</source>
        <translation>לא ניתן להמתין לדפדפן בפורט %1: %2</translation>
    </message>
    <message>
        <source>You can close this page and go back to Sadna.</source>
        <translation>אפשר לסגור את הדף ולחזור ל־Sadna.</translation>
    </message>
    <message>
        <source>This page does not belong to the sign-in that Sadna is waiting for.</source>
        <translation>הדף הזה לא שייך לכניסה ש־Sadna ממתינה לה.</translation>
    </message>
    <message>
        <source>The MCP server “%1” is still starting.</source>
        <translation>שרת ה־MCP בשם &quot;%1&quot; עדיין עולה.</translation>
    </message>
    <message>
        <source>The MCP server “%1” is not connected. %2</source>
        <translation>שרת ה־MCP בשם &quot;%1&quot; אינו מחובר. %2</translation>
    </message>
    <message>
        <source>Sign in under MCP servers, or run: sadna-cli mcp login %1</source>
        <translation>יש להיכנס דרך &quot;שרתי MCP&quot;, או להריץ: sadna-cli mcp login %1</translation>
    </message>
    <message>
        <source>The server “%1” has no tool “%2”.</source>
        <translation>לשרת &quot;%1&quot; אין כלי &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Connecting: %1</source>
        <translation>בהתחברות: %1</translation>
    </message>
    <message>
        <source>Connected to %1, revision %2.</source>
        <translation>מחובר אל %1, גרסה %2.</translation>
    </message>
    <message>
        <source>The call may or may not have taken effect, and was not sent again.</source>
        <translation>לא ידוע אם הקריאה בוצעה, והיא לא נשלחה שוב.</translation>
    </message>
    <message>
        <source>(Earlier output is left out.)</source>
        <translation>(הפלט הקודם הושמט.)</translation>
    </message>
    <message numerus="yes">
        <source>Connected to %1, revision %2. %n tool(s), about %3 tokens.</source>
        <translation>
            <numerusform>מחובר אל %1, גרסה %2. כלי אחד, כ־%3 טוקנים.</numerusform>
            <numerusform>מחובר אל %1, גרסה %2. יש %n כלים, כ־%3 טוקנים.</numerusform>
        </translation>
    </message>
    <message>
        <source>The server “%1” is switched off.</source>
        <translation>השרת &quot;%1&quot; כבוי.</translation>
    </message>
    <message>
        <source>“%1” belongs to none of the MCP servers.</source>
        <translation>השם &quot;%1&quot; לא שייך לאף אחד משרתי ה־MCP.</translation>
    </message>
    <message>
        <source>No MCP server named “%1” is set up and approved.</source>
        <translation>אין שרת MCP מוגדר ומאושר בשם &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The server sent a message larger than %1 MB.</source>
        <translation>השרת שלח הודעה גדולה מ־%1 מ״ב.</translation>
    </message>
    <message>
        <source>No answer from %1: %2.</source>
        <translation>אין תשובה מ־%1: %2.</translation>
    </message>
    <message>
        <source>it took too long</source>
        <translation>זה ארך זמן רב מדי</translation>
    </message>
    <message>
        <source>The server&apos;s reply ended without an answer.</source>
        <translation>תגובת השרת הסתיימה בלי תשובה.</translation>
    </message>
    <message>
        <source>It has moved to %1</source>
        <translation>הוא עבר אל %1</translation>
    </message>
    <message>
        <source>The server answered with HTTP status %1. %2</source>
        <translation>השרת ענה בקוד HTTP %1. %2</translation>
    </message>
    <message>
        <source>The server closed its stream.</source>
        <translation>השרת סגר את הזרם.</translation>
    </message>
    <message>
        <source>The server wants its messages, and with them your keys, sent to another host: %1.</source>
        <translation>השרת רוצה שההודעות אליו, ואיתן המפתחות שלך, יישלחו למארח אחר: %1.</translation>
    </message>
    <message>
        <source>The server&apos;s process ended with exit status %1.</source>
        <translation>תהליך השרת הסתיים בקוד יציאה %1.</translation>
    </message>
    <message>
        <source>The server answered with error %1: %2</source>
        <translation>השרת ענה בשגיאה %1: %2</translation>
    </message>
    <message>
        <source>Skipped output that is not a message: %1</source>
        <translation>דילוג על פלט שאינו הודעה: %1</translation>
    </message>
    <message>
        <source>Cannot read the messages: %1.</source>
        <translation>לא ניתן לקרוא את ההודעות: %1.</translation>
    </message>
    <message>
        <source>expected a list in [ ]</source>
        <translation>נדרשת רשימה בתוך [ ]</translation>
    </message>
    <message>
        <source>“%1” is not a valid path pattern. Check its { } and [ ].</source>
        <translation>הערך &quot;%1&quot; אינו תבנית נתיב תקינה. יש לבדוק את הסוגריים { } ו־[ ].</translation>
    </message>
    <message>
        <source>The allowed path %1 is a link to %2. If you mean that place, allow it by its own name.</source>
        <translation>הנתיב המותר %1 הוא קישור אל %2. אם הכוונה למקום הזה, יש להתיר אותו בשמו.</translation>
    </message>
    <message>
        <source>outside the allowed paths</source>
        <translation>מחוץ לנתיבים המותרים</translation>
    </message>
    <message>
        <source>always hidden, as a place of credentials or of Sadna&apos;s own data</source>
        <translation>מוסתר תמיד, כמקום של פרטי גישה או של נתוני Sadna עצמה</translation>
    </message>
    <message>
        <source>hidden by the pattern %1 in the project&apos;s settings</source>
        <translation>מוסתר לפי התבנית %1 בהגדרות הפרויקט</translation>
    </message>
    <message>
        <source>denied by the rule %1</source>
        <translation>חסום לפי הכלל %1</translation>
    </message>
    <message>
        <source>in the read-only path %1</source>
        <translation>בתוך %1, שמותר לקריאה בלבד</translation>
    </message>
    <message>
        <source>protected, because other programs run what is in it</source>
        <translation>מוגן, כי תוכניות אחרות מריצות את מה שיש בו</translation>
    </message>
    <message>
        <source>in the allowed path %1</source>
        <translation>בתוך הנתיב המותר %1</translation>
    </message>
    <message>
        <source>allowed by the rule %1</source>
        <translation>מותר לפי הכלל %1</translation>
    </message>
    <message>
        <source>the rule %1 asks first</source>
        <translation>הכלל %1 דורש אישור</translation>
    </message>
    <message>
        <source>allowed by the mode %1</source>
        <translation>מותר לפי המצב %1</translation>
    </message>
    <message>
        <source>no rule covers it yet</source>
        <translation>עדיין אין כלל שחל על כך</translation>
    </message>
    <message>
        <source>Sadna cannot tell every command in it, so the rules cannot judge it</source>
        <translation>אי אפשר לזהות את כל הפקודות שבה, ולכן הכללים לא יכולים להכריע</translation>
    </message>
    <message>
        <source>the tool %1 is switched off</source>
        <translation>הכלי %1 כבוי</translation>
    </message>
    <message>
        <source>the mode plan changes no files</source>
        <translation>מצב plan לא משנה קבצים</translation>
    </message>
    <message>
        <source>it leads to this machine or its private network, which needs a grant of its own</source>
        <translation>הכתובת מובילה למחשב הזה או לרשת הפרטית שלו, וזה דורש אישור נפרד</translation>
    </message>
    <message>
        <source>the sandbox is not available, so it would run with all your rights</source>
        <translation>ארגז החול אינו זמין, ולכן היא תרוץ עם כל ההרשאות שלך</translation>
    </message>
    <message>
        <source>it would run outside the sandbox, with all your rights</source>
        <translation>היא תרוץ מחוץ לארגז החול, עם כל ההרשאות שלך</translation>
    </message>
    <message>
        <source>without the sandbox, the mode plan cannot keep it from changing files</source>
        <translation>בלי ארגז החול, מצב plan לא יכול למנוע ממנה לשנות קבצים</translation>
    </message>
    <message>
        <source>without the sandbox, it could redirect its output into any file</source>
        <translation>בלי ארגז החול, היא יכולה להפנות את הפלט שלה לכל קובץ</translation>
    </message>
    <message>
        <source>it only looks, and runs with everything read-only</source>
        <translation>היא רק מעיינת, ורצה כשהכול לקריאה בלבד</translation>
    </message>
    <message>
        <source>The path is empty, too long or has a character that no path can have.</source>
        <translation>הנתיב ריק, ארוך מדי או מכיל תו שאסור בנתיבים.</translation>
    </message>
    <message>
        <source>%1 goes through too many links.</source>
        <translation>הנתיב %1 עובר דרך יותר מדי קישורים.</translation>
    </message>
    <message>
        <source>“%1” is not a rule. Rules look like Bash(npm test *), Edit(src/**), Read(*.log), WebFetch(domain:example.com) or mcp__server__*.</source>
        <translation>הערך &quot;%1&quot; אינו כלל. כללים נראים כך: Bash(npm test *), Edit(src/**), Read(*.log), WebFetch(domain:example.com) או mcp__server__*.</translation>
    </message>
    <message>
        <source>“%1” does not name a host. Write it as example.com or *.example.com, without https:// or a path.</source>
        <translation>הערך &quot;%1&quot; לא מציין מארח. יש לכתוב example.com או *.example.com, בלי https:// ובלי נתיב.</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>נדרש: %1</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>טקסט במירכאות</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true או false</translation>
    </message>
    <message>
        <source>a whole number from 0</source>
        <translation>מספר שלם מ־0 ומעלה</translation>
    </message>
    <message>
        <source>a number of dollars, or 0 for no cap</source>
        <translation>סכום בדולרים, או 0 ללא תקרה</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>רשימה בתוך [ ]</translation>
    </message>
    <message>
        <source>there is no such setting</source>
        <translation>אין הגדרה כזו</translation>
    </message>
    <message>
        <source>it is given twice</source>
        <translation>מופיע פעמיים</translation>
    </message>
    <message>
        <source>The project&apos;s settings are damaged, so nothing runs until they are mended.
%1, %2</source>
        <translation>הגדרות הפרויקט פגומות, ודבר לא ירוץ עד שיתוקנו.
%1, %2</translation>
    </message>
    <message>
        <source>Cannot lock %1. Check the permissions of its folder.</source>
        <translation>לא ניתן לנעול את %1. יש לבדוק את הרשאות התיקייה שלו.</translation>
    </message>
    <message>
        <source>“%1” is not a host. Write it as example.com or *.example.com, without https:// or a path.</source>
        <translation>הערך &quot;%1&quot; אינו מארח. יש לכתוב example.com או *.example.com, בלי https:// ובלי נתיב.</translation>
    </message>
    <message>
        <source>“%1” is not the name of a variable.</source>
        <translation>השם &quot;%1&quot; אינו שם של משתנה.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist.</source>
        <translation>התיקייה %1 לא קיימת.</translation>
    </message>
    <message>
        <source>%1 does not exist, or is not a program.</source>
        <translation>הנתיב %1 לא קיים, או שאינו תוכנית.</translation>
    </message>
    <message>
        <source>Cannot find the program “%1”. The PATH searched was %2</source>
        <translation>התוכנית &quot;%1&quot; לא נמצאה. החיפוש נעשה ב־PATH הזה: %2</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>לא ניתן להפעיל את %1: %2</translation>
    </message>
    <message>
        <source>Cannot prepare the command: %1</source>
        <translation>לא ניתן להכין את הפקודה: %1</translation>
    </message>
    <message>
        <source>The server refused the API key (%1). Check the key, or enter a new one.</source>
        <translation>השרת דחה את מפתח ה־API (%1). יש לבדוק את המפתח או להזין מפתח חדש.</translation>
    </message>
    <message>
        <source>The account cannot be billed (%1). Check its credit.</source>
        <translation>אי אפשר לחייב את החשבון (%1). יש לבדוק את היתרה.</translation>
    </message>
    <message>
        <source>This key may not do that (%1). Check its permissions, or use another key.</source>
        <translation>למפתח הזה אין הרשאה לכך (%1). יש לבדוק את ההרשאות שלו או להשתמש במפתח אחר.</translation>
    </message>
    <message>
        <source>The conversation is too long for the model (%1). Choose a model with a larger context, or start a new conversation.</source>
        <translation>השיחה ארוכה מדי למודל (%1). יש לבחור מודל עם הקשר גדול יותר, או להתחיל שיחה חדשה.</translation>
    </message>
    <message>
        <source>The model takes tools only over the Responses API (%1). Use the connection openai-responses.</source>
        <translation>המודל מקבל כלים רק דרך Responses API (%1). יש להשתמש בחיבור openai-responses.</translation>
    </message>
    <message>
        <source>The model or its server is not set up to call tools (%1). Start the server as it says, or choose another model.</source>
        <translation>המודל או השרת שלו לא מוגדרים לקריאה לכלים (%1). יש להפעיל את השרת לפי הוראותיו, או לבחור מודל אחר.</translation>
    </message>
    <message>
        <source>The server refused the request (%1).</source>
        <translation>השרת דחה את הבקשה (%1).</translation>
    </message>
    <message>
        <source>The server does not know the model “%1” (%2). Choose another model.</source>
        <translation>השרת לא מכיר את המודל &quot;%1&quot; (%2). יש לבחור מודל אחר.</translation>
    </message>
    <message>
        <source>The API is not at this address (%1). Check the server address and the protocol.</source>
        <translation>ה־API לא נמצא בכתובת הזו (%1). יש לבדוק את כתובת השרת ואת הפרוטוקול.</translation>
    </message>
    <message>
        <source>The account&apos;s rate or spending limit was reached (%1).</source>
        <translation>החשבון הגיע למגבלת הקצב או ההוצאות (%1).</translation>
    </message>
    <message>
        <source>The server could not answer (%1).</source>
        <translation>השרת לא הצליח לענות (%1).</translation>
    </message>
    <message>
        <source>it redirects to %1</source>
        <translation>הוא מפנה אל %1</translation>
    </message>
    <message>
        <source>the connection was closed</source>
        <translation>החיבור נסגר</translation>
    </message>
    <message>
        <source>Cannot reach %1 (%2). Check the network and the server address.</source>
        <translation>אין גישה אל %1 (%2). יש לבדוק את הרשת ואת כתובת השרת.</translation>
    </message>
    <message>
        <source>There is no connection named “%1”. There are: %2.</source>
        <translation>אין חיבור בשם &quot;%1&quot;. החיבורים הקיימים: %2.</translation>
    </message>
    <message>
        <source>The saved key of “%1” cannot be read. Unlock the keychain, or enter the key again. A scheduled run has no keychain, and needs the key in %2.</source>
        <translation>לא ניתן לקרוא את המפתח השמור של &quot;%1&quot;. יש לבטל את נעילת מחזיק המפתחות או להזין שוב את המפתח. להרצה מתוזמנת אין מחזיק מפתחות, והיא צריכה את המפתח ב־%2.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>הערך &quot;%1&quot; אינו אחד מאלה: %2.</translation>
    </message>
    <message>
        <source>“free” must be true or false.</source>
        <translation>השדה &quot;free&quot; חייב להיות true או false.</translation>
    </message>
    <message>
        <source>“%1” must be text in quotes.</source>
        <translation>השדה &quot;%1&quot; חייב להיות טקסט במירכאות.</translation>
    </message>
    <message>
        <source>It has no “name”.</source>
        <translation>חסר השדה &quot;name&quot;.</translation>
    </message>
    <message>
        <source>“protocol” must be anthropic, openai-chat or openai-responses.</source>
        <translation>השדה &quot;protocol&quot; חייב להיות anthropic, openai-chat או openai-responses.</translation>
    </message>
    <message>
        <source>line 1: expected “connections” with a list</source>
        <translation>שורה 1: נדרש &quot;connections&quot; עם רשימה</translation>
    </message>
    <message>
        <source>The name “%1” is used twice.</source>
        <translation>השם &quot;%1&quot; מופיע פעמיים.</translation>
    </message>
    <message>
        <source>connection %1: %2</source>
        <translation>חיבור %1: %2</translation>
    </message>
    <message>
        <source>Cannot write in %1. Check its permissions.</source>
        <translation>לא ניתן לכתוב ב־%1. יש לבדוק את ההרשאות.</translation>
    </message>
    <message>
        <source>The name “%1” will not do. Use up to 40 letters from a to z, digits, dots and dashes.</source>
        <translation>השם &quot;%1&quot; אינו מתאים. יש להשתמש בעד 40 אותיות מ־a עד z, ספרות, נקודות ומקפים.</translation>
    </message>
    <message>
        <source>“%1” is the name of a built-in connection. Choose another.</source>
        <translation>השם &quot;%1&quot; הוא שם של חיבור מובנה. יש לבחור שם אחר.</translation>
    </message>
    <message>
        <source>The connection “%1” needs a server address.</source>
        <translation>החיבור &quot;%1&quot; צריך כתובת שרת.</translation>
    </message>
    <message>
        <source>“%1” is not a server address. It must start with http:// or https://.</source>
        <translation>הערך &quot;%1&quot; אינו כתובת שרת. היא חייבת להתחיל ב־http:// או ב־https://.</translation>
    </message>
    <message>
        <source>The API key has a line break or another character that no key has. Copy it again.</source>
        <translation>במפתח ה־API יש מעבר שורה או תו אחר שאין במפתחות. יש להעתיק אותו שוב.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not a stream of events. Check the server address and the protocol.</source>
        <translation>תשובת השרת אינה זרם אירועים. יש לבדוק את כתובת השרת ואת הפרוטוקול.</translation>
    </message>
    <message>
        <source>The stream is longer than %1 MB.</source>
        <translation>הזרם ארוך מ־%1 מ״ב.</translation>
    </message>
    <message>
        <source>The server sent nothing for %1 s.</source>
        <translation>השרת לא שלח דבר במשך %1 שניות.</translation>
    </message>
    <message>
        <source>The connection broke before the reply was complete.</source>
        <translation>החיבור נותק לפני שהתשובה הושלמה.</translation>
    </message>
    <message>
        <source>The server sent JSON that is nested more than %1 levels deep.</source>
        <translation>השרת שלח JSON בקינון של יותר מ־%1 רמות.</translation>
    </message>
    <message>
        <source>The server sent an event that is not valid JSON (%1).</source>
        <translation>השרת שלח אירוע שאינו JSON תקין (%1).</translation>
    </message>
    <message>
        <source>Found a server at %1, with %2. It is saved as “%3”, and new conversations use it.</source>
        <translation>נמצא שרת ב־%1, עם %2. הוא נשמר בשם &quot;%3&quot;, ושיחות חדשות ישתמשו בו.</translation>
    </message>
    <message>
        <source>A server answers at %1, but has no model. Give it one that can call tools, and try again.</source>
        <translation>שרת עונה ב־%1, אך אין בו מודל. יש לתת לו מודל שיודע לקרוא לכלים, ולנסות שוב.</translation>
    </message>
    <message>
        <source>No server answers at the usual addresses: %1. Start one, or enter its address under other providers.</source>
        <translation>שום שרת לא עונה בכתובות הרגילות: %1. יש להפעיל שרת, או להזין את כתובתו תחת &quot;ספקים אחרים&quot;.</translation>
    </message>
    <message>
        <source>line 1: expected “models” with a list</source>
        <translation>שורה 1: נדרש &quot;models&quot; עם רשימה</translation>
    </message>
    <message>
        <source>a model has no “id”</source>
        <translation>לאחד המודלים אין &quot;id&quot;</translation>
    </message>
    <message>
        <source>model %1: %2</source>
        <translation>מודל %1: %2</translation>
    </message>
    <message>
        <source>The server&apos;s answer is larger than %1 MB.</source>
        <translation>תשובת השרת גדולה מ־%1 מ״ב.</translation>
    </message>
    <message>
        <source>The server did not answer in time. Check the network and the address.</source>
        <translation>השרת לא ענה בזמן. יש לבדוק את הרשת ואת הכתובת.</translation>
    </message>
    <message>
        <source>The server answers, but not with a list of models. Check the address.</source>
        <translation>השרת עונה, אך לא ברשימת מודלים. יש לבדוק את הכתובת.</translation>
    </message>
    <message>
        <source>The server lists more than %L1 models.</source>
        <translation>ברשימה של השרת יש יותר מ־%L1 מודלים.</translation>
    </message>
    <message>
        <source>The server gives %1 a context of only %L2 tokens. The instructions, the tools and a few files fill that, so expect it to lose track. Start the server with 32768 or more: OLLAMA_CONTEXT_LENGTH for Ollama, -c for llama.cpp, --max-model-len for vLLM.</source>
        <translation>השרת נותן ל־%1 הקשר של %L2 טוקנים בלבד. ההוראות, הכלים וכמה קבצים ימלאו אותו, והמודל צפוי לאבד את החוט. יש להפעיל את השרת עם 32768 או יותר: OLLAMA_CONTEXT_LENGTH ב־Ollama, הדגל -c ב־llama.cpp, הדגל --max-model-len ב־vLLM.</translation>
    </message>
    <message>
        <source>There is no API key.</source>
        <translation>אין מפתח API.</translation>
    </message>
    <message>
        <source>The server answers, but has no list of models at this address, so neither the address nor the key could be checked.</source>
        <translation>השרת עונה, אך אין לו רשימת מודלים בכתובת הזו, ולכן לא ניתן היה לבדוק את הכתובת או את המפתח.</translation>
    </message>
    <message numerus="yes">
        <source>Connected. The server offers %n model(s).</source>
        <translation>
            <numerusform>מחובר. השרת מציע מודל אחד.</numerusform>
            <numerusform>מחובר. השרת מציע %n מודלים.</numerusform>
        </translation>
    </message>
    <message>
        <source>the price “%1” must be a number of dollars per million tokens</source>
        <translation>המחיר &quot;%1&quot; חייב להיות סכום בדולרים למיליון טוקנים</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2</source>
        <translation>הערך &quot;%1&quot; אינו אחד מאלה: %2</translation>
    </message>
    <message>
        <source>“%1” must be a number, without quotes or a unit</source>
        <translation>השדה &quot;%1&quot; חייב להיות מספר, בלי מירכאות ובלי יחידה</translation>
    </message>
    <message>
        <source>“thinking” must be one of: %1</source>
        <translation>השדה &quot;thinking&quot; חייב להיות אחד מאלה: %1</translation>
    </message>
    <message>
        <source>There is no API key. Enter one in the window, set %1, or put that line into %2.</source>
        <translation>אין מפתח API. יש להזין מפתח בחלון, להגדיר את %1, או להוסיף את השורה הזו ל־%2.</translation>
    </message>
    <message>
        <source>The server of “%1” lists no model. Give it one, or name the model to use.</source>
        <translation>בשרת של &quot;%1&quot; אין אף מודל. יש לתת לו מודל, או לציין באיזה להשתמש.</translation>
    </message>
    <message>
        <source>The reply is larger than %1 MB.</source>
        <translation>התשובה גדולה מ־%1 מ״ב.</translation>
    </message>
    <message>
        <source>The reply has more than %L1 parts.</source>
        <translation>בתשובה יש יותר מ־%L1 חלקים.</translation>
    </message>
    <message>
        <source>The server sent an event larger than %1 MB.</source>
        <translation>השרת שלח אירוע גדול מ־%1 מ״ב.</translation>
    </message>
    <message>
        <source>The command is not running in the sandbox.</source>
        <translation>הפקודה לא רצה בארגז החול.</translation>
    </message>
    <message>
        <source>The sandbox blocked %1: it is %2.</source>
        <translation>ארגז החול חסם את %1: הוא %2.</translation>
    </message>
    <message>
        <source>The user can change what is hidden in Project settings, under Paths.</source>
        <translation>אפשר לשנות את מה שמוסתר בהגדרות הפרויקט, בדף &quot;נתיבים&quot;.</translation>
    </message>
    <message>
        <source>The user can allow it in Project settings, under Paths, or with --allowed-path.</source>
        <translation>אפשר להתיר זאת בהגדרות הפרויקט, בדף &quot;נתיבים&quot;, או עם --allowed-path.</translation>
    </message>
    <message>
        <source>The user can make it writable in Project settings.</source>
        <translation>אפשר להתיר בו כתיבה בהגדרות הפרויקט.</translation>
    </message>
    <message>
        <source>The sandbox blocked a write: this command ran read-only, as all do in the mode plan and as inspection commands do in the mode ask. Only /tmp was writable.</source>
        <translation>ארגז החול חסם כתיבה: הפקודה רצה לקריאה בלבד, כמו כל הפקודות במצב plan וכמו פקודות עיון במצב ask. היה אפשר לכתוב רק ב־/tmp.</translation>
    </message>
    <message>
        <source>It takes an edit that the user approves, or a command outside the sandbox.</source>
        <translation>לשם כך נדרשת עריכה מאושרת, או פקודה מחוץ לארגז החול.</translation>
    </message>
    <message>
        <source>The sandbox keeps %1 in place, as it holds a hidden or protected file. Moving or deleting it takes a command outside the sandbox.</source>
        <translation>ארגז החול משאיר את %1 במקומו, כי יש בו קובץ מוסתר או מוגן. העברה או מחיקה שלו דורשות פקודה מחוץ לארגז החול.</translation>
    </message>
    <message>
        <source>The sandbox has no direct network: only programs that obey HTTP_PROXY and HTTPS_PROXY reach the allowed domains. Others, such as ssh, take a command outside the sandbox.</source>
        <translation>לארגז החול אין רשת ישירה: רק תוכניות שמכבדות את HTTP_PROXY ואת HTTPS_PROXY מגיעות לדומיינים המותרים. אחרות, כמו ssh, דורשות פקודה מחוץ לארגז החול.</translation>
    </message>
    <message>
        <source>The sandbox does not show the repository, as %1 is outside the allowed paths. The user can allow it in Project settings, under Paths, or with --allowed-path.</source>
        <translation>ארגז החול לא מציג את המאגר, כי %1 מחוץ לנתיבים המותרים. אפשר להתיר אותו בהגדרות הפרויקט, בדף &quot;נתיבים&quot;, או עם --allowed-path.</translation>
    </message>
    <message>
        <source>The allowed paths hold more than %1 hidden or protected files. In the project&apos;s settings, hide their folders instead, or allow less.</source>
        <translation>בנתיבים המותרים יש יותר מ־%1 קבצים מוסתרים או מוגנים. בהגדרות הפרויקט, יש להסתיר במקומם את התיקיות שלהם, או להתיר פחות.</translation>
    </message>
    <message>
        <source>A variable in the project&apos;s settings has a NUL character.</source>
        <translation>באחד המשתנים בהגדרות הפרויקט יש תו NUL.</translation>
    </message>
    <message>
        <source>Cannot prepare %1 for the sandbox: %2</source>
        <translation>לא ניתן להכין את %1 לארגז החול: %2</translation>
    </message>
    <message>
        <source>Bubblewrap is not installed. Install the package “bubblewrap”, or name its program in SADNA_BWRAP.</source>
        <translation>הכלי Bubblewrap אינו מותקן. יש להתקין את החבילה &quot;bubblewrap&quot;, או לציין את התוכנית ב־SADNA_BWRAP.</translation>
    </message>
    <message>
        <source>Bubblewrap did not answer.</source>
        <translation>הכלי Bubblewrap לא ענה.</translation>
    </message>
    <message>
        <source>The command has ended.</source>
        <translation>הפקודה הסתיימה.</translation>
    </message>
    <message>
        <source>Cannot forward port %1: %2</source>
        <translation>לא ניתן להעביר את פורט %1: %2</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1: %2</source>
        <translation>לא ניתן ליצור תיקייה ב־%1: %2</translation>
    </message>
    <message>
        <source>The system does not let bubblewrap make its namespaces. In a container, allow user namespaces and a new /proc, or rely on the container and switch the sandbox off.</source>
        <translation>המערכת לא מאפשרת ל־bubblewrap ליצור את מרחבי השמות שלו. בקונטיינר, יש להתיר מרחבי שמות של משתמש ו־/proc חדש, או לסמוך על הקונטיינר ולכבות את ארגז החול.</translation>
    </message>
    <message>
        <source>This bubblewrap is too old. Install your distribution&apos;s updates, or version 0.10 or later.</source>
        <translation>גרסת bubblewrap הזו ישנה מדי. יש להתקין את עדכוני ההפצה, או גרסה 0.10 ומעלה.</translation>
    </message>
    <message>
        <source>AppArmor keeps programs from making user namespaces, as it does by default since Ubuntu 24.04. To allow them for bubblewrap, save this as /etc/apparmor.d/bwrap and run “sudo systemctl reload apparmor”:

%1</source>
        <translation>מנגנון AppArmor מונע מתוכניות ליצור מרחבי שמות של משתמש, כברירת המחדל מאז Ubuntu 24.04. כדי להתיר אותם ל־bubblewrap, יש לשמור את הטקסט הבא בשם /etc/apparmor.d/bwrap ולהריץ &quot;sudo systemctl reload apparmor&quot;:

%1</translation>
    </message>
    <message>
        <source>User namespaces are switched off. Run “%1”.</source>
        <translation>מרחבי שמות של משתמש כבויים. יש להריץ &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>libseccomp cannot make the filter for system calls.</source>
        <translation>הספרייה libseccomp לא מצליחה ליצור את המסנן לקריאות מערכת.</translation>
    </message>
    <message>
        <source>The protected path %1 was written while a sandboxed command ran, and cannot be moved away (%2). Look at it before another program runs it.</source>
        <translation>הנתיב המוגן %1 נכתב בזמן שפקודה רצה בארגז החול, ואי אפשר להזיז אותו (%2). יש לבדוק אותו לפני שתוכנית אחרת תריץ אותו.</translation>
    </message>
    <message>
        <source>The protected path %1 was written while a sandboxed command ran, so it was moved to %2. To keep it, the user can move it back when no command runs, or approve an edit of it.</source>
        <translation>הנתיב המוגן %1 נכתב בזמן שפקודה רצה בארגז החול, ולכן הועבר אל %2. כדי לשמור אותו, אפשר להחזיר אותו כששום פקודה לא רצה, או לאשר עריכה שלו.</translation>
    </message>
    <message>
        <source>The user can allow the domain in Project settings, under Network, or with --allowed-domain.</source>
        <translation>אפשר להתיר את הדומיין בהגדרות הפרויקט, בדף &quot;רשת&quot;, או עם --allowed-domain.</translation>
    </message>
    <message>
        <source>The user can allow it as a private host in Project settings, under Network.</source>
        <translation>אפשר להתיר אותו כמארח פרטי בהגדרות הפרויקט, בדף &quot;רשת&quot;.</translation>
    </message>
    <message>
        <source>The sandbox blocked a connection to %1: %2. %3</source>
        <translation>ארגז החול חסם חיבור אל %1: %2. %3</translation>
    </message>
    <message>
        <source>A background command connected to %1: %2.</source>
        <translation>פקודת רקע התחברה אל %1: %2.</translation>
    </message>
    <message>
        <source>it needs approval, and no call was waiting for the command to ask for it</source>
        <translation>נדרש אישור, ושום קריאה לא המתינה לפקודה כדי לבקש אותו</translation>
    </message>
    <message>
        <source>Sadna&apos;s own proxy variables must name an http:// or socks5:// proxy.</source>
        <translation>משתני ה־proxy של Sadna עצמה חייבים לציין proxy מסוג http:// או socks5://.</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>לא הורץ</translation>
    </message>
    <message>
        <source>This conversation has been deleted. Start a new one.</source>
        <translation>השיחה הזו נמחקה. יש להתחיל שיחה חדשה.</translation>
    </message>
    <message>
        <source>The request was cut off, and its cost is unknown.</source>
        <translation>הבקשה נקטעה, והעלות שלה אינה ידועה.</translation>
    </message>
    <message>
        <source>Sadna was closed while this was running. Continue to carry on from here.</source>
        <translation>התוכנה נסגרה באמצע ההרצה. אפשר להמשיך מכאן.</translation>
    </message>
    <message>
        <source>This conversation has not begun. Send a prompt first.</source>
        <translation>השיחה עוד לא התחילה. יש לשלוח קודם הנחיה.</translation>
    </message>
    <message>
        <source>Another program is holding it. Close that program and try again.</source>
        <translation>תוכנית אחרת מחזיקה בו. יש לסגור אותה ולנסות שוב.</translation>
    </message>
    <message>
        <source>Its folder is read-only. Make it writable, or point XDG_DATA_HOME at another.</source>
        <translation>התיקייה שלו לקריאה בלבד. יש להתיר בה כתיבה, או להפנות את XDG_DATA_HOME לתיקייה אחרת.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space, then carry on.</source>
        <translation>הדיסק מלא. יש לפנות מקום ואז להמשיך.</translation>
    </message>
    <message>
        <source>Check the permissions of the files in that folder.</source>
        <translation>יש לבדוק את הרשאות הקבצים בתיקייה הזו.</translation>
    </message>
    <message>
        <source>Cannot use the conversation store %1: %2. %3</source>
        <translation>אי אפשר להשתמש במסד השיחות %1: %2. %3</translation>
    </message>
    <message>
        <source>Cannot remove the snapshots in %1.</source>
        <translation>לא ניתן להסיר את תמונות המצב ב־%1.</translation>
    </message>
    <message>
        <source>Another program is reading the store.</source>
        <translation>תוכנית אחרת קוראת את מסד השיחות.</translation>
    </message>
    <message>
        <source>The conversation “%1” is running. Stop it before you delete it.</source>
        <translation>השיחה &quot;%1&quot; רצה. יש לעצור אותה לפני המחיקה.</translation>
    </message>
    <message>
        <source>The conversation is deleted, but traces of it may be left on the disk. %1</source>
        <translation>השיחה נמחקה, אך ייתכן שנשארו ממנה עקבות בדיסק. %1</translation>
    </message>
    <message>
        <source>unknown value “%1”</source>
        <translation>ערך לא מוכר: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>unknown event type “%1”</source>
        <translation>סוג אירוע לא מוכר: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>title</source>
        <translation>כותרת</translation>
    </message>
    <message>
        <source>prompt</source>
        <translation>הנחיה</translation>
    </message>
    <message>
        <source>reply</source>
        <translation>תשובה</translation>
    </message>
    <message>
        <source>command</source>
        <translation>פקודה</translation>
    </message>
    <message>
        <source>path</source>
        <translation>נתיב</translation>
    </message>
    <message>
        <source>%1 has format %2, from a newer Sadna; this one reads format %3. Update Sadna to open it.</source>
        <translation>הקובץ %1 הוא בפורמט %2, מגרסה חדשה יותר של Sadna; הגרסה הזו קוראת פורמט %3. יש לעדכן את Sadna כדי לפתוח אותו.</translation>
    </message>
    <message>
        <source>The search text has more than %L1 characters. Search for a part of it.</source>
        <translation>בטקסט החיפוש יש יותר מ־%L1 תווים. יש לחפש חלק ממנו.</translation>
    </message>
    <message>
        <source>There is no conversation “%1”.</source>
        <translation>אין שיחה &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Several conversations start with “%1”. Give more of the id.</source>
        <translation>כמה שיחות מתחילות ב־&quot;%1&quot;. יש לציין חלק ארוך יותר מהמזהה.</translation>
    </message>
    <message>
        <source>Cannot read event %1 of conversation %2: %3. The store has been left as it is.</source>
        <translation>לא ניתן לקרוא את אירוע %1 בשיחה %2: %3. המסד נשאר כפי שהוא.</translation>
    </message>
    <message>
        <source>it does not match its hash</source>
        <translation>הוא לא תואם לגיבוב שלו</translation>
    </message>
    <message>
        <source>A title cannot be empty.</source>
        <translation>הכותרת לא יכולה להיות ריקה.</translation>
    </message>
    <message>
        <source>the stored content %1 is missing</source>
        <translation>התוכן השמור %1 חסר</translation>
    </message>
    <message>
        <source>the stored content %1 is damaged</source>
        <translation>התוכן השמור %1 פגום</translation>
    </message>
    <message>
        <source>This conversation is running in another window or command. Wait for it, or stop it there.</source>
        <translation>השיחה הזו רצה בחלון אחר או בפקודה אחרת. יש להמתין לה, או לעצור אותה שם.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2</source>
        <translation>לא ניתן לנעול את %1: %2</translation>
    </message>
    <message>
        <source>I&apos;ll run the tests first, to see how they fail.</source>
        <translation>קודם אריץ את הבדיקות, כדי לראות איך הן נכשלות.</translation>
    </message>
    <message>
        <source>The failing assertion should show which input goes wrong.</source>
        <translation>הבדיקה שנכשלת אמורה להראות איזה קלט משתבש.</translation>
    </message>
    <message>
        <source>Next, the function under test.</source>
        <translation>עכשיו הפונקציה הנבדקת.</translation>
    </message>
    <message>
        <source>`format_phone` strips the plus sign before it looks for the prefix, so `+972` never matches. The check has to work on the digits:</source>
        <translation>הפונקציה `format_phone` מסירה את סימן הפלוס לפני שהיא מחפשת את הקידומת, ולכן `+972` אף פעם לא מזוהה. צריך לבדוק את הספרות עצמן:</translation>
    </message>
    <message>
        <source>Now the tests again.</source>
        <translation>ועכשיו שוב הבדיקות.</translation>
    </message>
    <message>
        <source>This is a scripted demo, so I cannot take on anything new. Set up a connection to work with a real model.</source>
        <translation>זו הדגמה מתוסרטת, ולכן אין לי אפשרות לקבל משימה חדשה. כדי לעבוד עם מודל אמיתי יש להגדיר חיבור.</translation>
    </message>
    <message>
        <source>The tests did not pass: a step was denied or failed, and a script cannot adapt as a model would. The timeline shows what happened.</source>
        <translation>הבדיקות לא עברו: צעד נדחה או נכשל, ותסריט לא יודע להסתגל כמו מודל. ציר הזמן מראה מה קרה.</translation>
    </message>
    <message>
        <source>All three tests pass.

| Input | Before | After |
|---|---|---|
| `+972 52 123 4567` | `972-521234567` | `052-1234567` |
| `052 123 4567` | `052-1234567` | `052-1234567` |

My words were scripted, but the tools were real:

- **Timeline** has every call, and why it was allowed.
- **Changes** has the diff of `phone.py`.</source>
        <translation>כל שלוש הבדיקות עוברות.

| קלט | לפני | אחרי |
|---|---|---|
| `+972 52 123 4567` | `972-521234567` | `052-1234567` |
| `052 123 4567` | `052-1234567` | `052-1234567` |

המילים שלי נכתבו מראש, אבל הכלים היו אמיתיים:

- **ציר הזמן** מציג כל קריאה, ולמה היא אושרה.
- חלונית **השינויים** מציגה את ההשוואה של `phone.py`.</translation>
    </message>
    <message>
        <source>Cannot create a temporary folder: %1</source>
        <translation>לא ניתן ליצור תיקייה זמנית: %1</translation>
    </message>
    <message>
        <source>The phone tests fail on numbers with a country code. Find out why and fix it.</source>
        <translation>בדיקות הטלפון נכשלות במספרים עם קידומת מדינה. צריך למצוא למה ולתקן.</translation>
    </message>
    <message>
        <source>The script has no more replies.</source>
        <translation>אין בתסריט עוד תשובות.</translation>
    </message>
    <message>
        <source>Copying the project&apos;s files for undo. This is done once.</source>
        <translation>קובצי הפרויקט מועתקים כדי לאפשר ביטול. זה קורה פעם אחת.</translation>
    </message>
    <message>
        <source>The snapshot failed, so what this call changed cannot be undone. %1</source>
        <translation>תמונת המצב נכשלה, ולכן אי אפשר לבטל את מה שהקריאה הזו שינתה. %1</translation>
    </message>
    <message>
        <source>The project has more than %L1 files, and undo covers only that many. List generated folders in .gitignore.</source>
        <translation>בפרויקט יש יותר מ־%L1 קבצים, והביטול מכסה רק כמות כזו. כדאי לרשום תיקיות שנוצרות אוטומטית ב־.gitignore.</translation>
    </message>
    <message>
        <source>What the background commands changed may be missing from undo. %1</source>
        <translation>ייתכן שהביטול לא יכלול את מה שפקודות הרקע שינו. %1</translation>
    </message>
    <message>
        <source>it is %1</source>
        <translation>הוא %1</translation>
    </message>
    <message>
        <source>%1 does not exist</source>
        <translation>הנתיב %1 לא קיים</translation>
    </message>
    <message>
        <source>it is larger than %1 KB</source>
        <translation>הוא גדול מ־%1 ק״ב</translation>
    </message>
    <message>
        <source>it is not text in UTF-8 or UTF-16</source>
        <translation>הוא אינו טקסט בקידוד UTF-8 או UTF-16</translation>
    </message>
    <message>
        <source>it is a link to something other than a Markdown file</source>
        <translation>הוא קישור למשהו שאינו קובץ Markdown</translation>
    </message>
    <message>
        <source>it has no instructions</source>
        <translation>אין בו הוראות</translation>
    </message>
    <message>
        <source>%1 is not used: it holds more than %L2 definitions.</source>
        <translation>הנתיב %1 לא בשימוש: יש בו יותר מ־%L2 הגדרות.</translation>
    </message>
    <message>
        <source>%1 is not used: %2.</source>
        <translation>הנתיב %1 לא בשימוש: %2.</translation>
    </message>
    <message>
        <source>%1 is not used: another file beside it has the name “%2”.</source>
        <translation>הנתיב %1 לא בשימוש: לקובץ אחר לצידו יש את השם &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>its name must be up to 64 letters, digits, dots, colons and dashes</source>
        <translation>השם שלו מוגבל ל־64 אותיות, ספרות, נקודות, נקודתיים ומקפים</translation>
    </message>
    <message>
        <source>it has the field “%1” twice</source>
        <translation>השדה &quot;%1&quot; מופיע בו פעמיים</translation>
    </message>
    <message>
        <source>an agent needs front matter with its name and description</source>
        <translation>סוכן צריך בלוק פתיחה עם שם ותיאור</translation>
    </message>
    <message>
        <source>it is outside the skill&apos;s folder</source>
        <translation>הוא מחוץ לתיקיית המיומנות</translation>
    </message>
    <message>
        <source>its front matter is longer than %L1 characters</source>
        <translation>בלוק הפתיחה שלו ארוך מ־%L1 תווים</translation>
    </message>
    <message>
        <source>line %1 is not valid YAML: %2</source>
        <translation>שורה %1 אינה YAML תקין: %2</translation>
    </message>
    <message>
        <source>its front matter is not made of lines such as “name: value”</source>
        <translation>בלוק הפתיחה שלו אינו בנוי משורות כמו &quot;name: value&quot;</translation>
    </message>
    <message>
        <source>its field “%1” must be one text</source>
        <translation>השדה &quot;%1&quot; חייב להיות טקסט אחד</translation>
    </message>
    <message>
        <source>its field “%1” must be true or false</source>
        <translation>השדה &quot;%1&quot; חייב להיות true או false</translation>
    </message>
    <message>
        <source>its field “%1” must be a list of names</source>
        <translation>השדה &quot;%1&quot; חייב להיות רשימת שמות</translation>
    </message>
    <message>
        <source>its front matter has no closing line of “---”</source>
        <translation>לבלוק הפתיחה שלו אין שורת סיום &quot;---&quot;</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>קובץ אחד</numerusform>
            <numerusform>%n קבצים</numerusform>
        </translation>
    </message>
    <message>
        <source>The server “%1” has no prompt /%2.</source>
        <translation>לשרת &quot;%1&quot; אין הנחיה /%2.</translation>
    </message>
    <message>
        <source>An argument is missing. Write: /%1 %2</source>
        <translation>חסר ארגומנט. יש לכתוב: /%1 %2</translation>
    </message>
    <message>
        <source>The prompt /%1 has no text.</source>
        <translation>בהנחיה /%1 אין טקסט.</translation>
    </message>
    <message>
        <source>MCP server “%1”: %2</source>
        <translation>שרת ה־MCP בשם &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>it takes too long or too much memory</source>
        <translation>נדרשים יותר מדי זמן או זיכרון</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <translation>הקובץ פגום</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG, GIF, WebP, BMP or TIFF image.</source>
        <translation>זו אינה תמונת PNG, JPEG, GIF, WebP, BMP או TIFF.</translation>
    </message>
    <message>
        <source>The image is larger than %1 MB.</source>
        <translation>התמונה גדולה מ־%1 מ״ב.</translation>
    </message>
    <message>
        <source>Cannot use the image: %1.</source>
        <translation>אי אפשר להשתמש בתמונה: %1.</translation>
    </message>
    <message>
        <source>Cannot read the PDF with %1, of poppler-utils: %2</source>
        <translation>לא ניתן לקרוא את ה־PDF עם %1, מהחבילה poppler-utils: %2</translation>
    </message>
    <message>
        <source>The PDF has no pages.</source>
        <translation>אין עמודים ב־PDF.</translation>
    </message>
    <message>
        <source>A PDF can be sent whole only if it is not encrypted and has at most %1 pages and %2 MB. Put it in the project, where the agent can read it page by page.</source>
        <translation>אפשר לשלוח PDF בשלמותו רק אם אינו מוצפן ויש בו עד %1 עמודים ו־%2 מ״ב. אפשר לשים אותו בפרויקט, ושם הסוכן יקרא אותו עמוד אחר עמוד.</translation>
    </message>
    <message>
        <source>Two tools are named “%1”.</source>
        <translation>לשני כלים קוראים &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no tool “%1”. The tools are: %2.</source>
        <translation>אין כלי &quot;%1&quot;. הכלים הם: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>הקובץ %1 גדול מ־%2 מ״ב.</translation>
    </message>
    <message>
        <source>delete</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>create</source>
        <translation>יצירה</translation>
    </message>
    <message>
        <source>merge</source>
        <translation>מיזוג</translation>
    </message>
    <message>
        <source>change</source>
        <translation>שינוי</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>אין קובץ או תיקייה %1.</translation>
    </message>
    <message>
        <source>The search took too long or found too much. Narrow it.</source>
        <translation>החיפוש ארך זמן רב מדי או מצא יותר מדי. יש לצמצם אותו.</translation>
    </message>
    <message>
        <source>ripgrep failed: %1</source>
        <translation>הפקודה ripgrep נכשלה: %1</translation>
    </message>
    <message>
        <source>git took too long or printed too much in %1.</source>
        <translation>הפקודה git ארכה זמן רב מדי או הדפיסה יותר מדי ב־%1.</translation>
    </message>
    <message>
        <source>git failed: %1</source>
        <translation>הפקודה git נכשלה: %1</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>שלך</translation>
    </message>
    <message>
        <source>you have changed it too, and it cannot be merged</source>
        <translation>שינית גם אותו, ואי אפשר למזג</translation>
    </message>
    <message>
        <source>you have changed the same lines</source>
        <translation>שינית את אותן שורות</translation>
    </message>
    <message>
        <source>you have deleted or moved it</source>
        <translation>מחקת או העברת אותו</translation>
    </message>
    <message>
        <source>it would be deleted, but you have changed it</source>
        <translation>הוא אמור להימחק, אבל שינית אותו</translation>
    </message>
    <message>
        <source>you have changed it too, and it is not text</source>
        <translation>שינית גם אותו, והוא אינו טקסט</translation>
    </message>
    <message>
        <source>you have made a file of that name</source>
        <translation>יצרת קובץ בשם הזה</translation>
    </message>
    <message>
        <source>%1 was changed by something else just now, so it was left alone.</source>
        <translation>הנתיב %1 שונה הרגע על ידי משהו אחר, ולכן נשאר כפי שהוא.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>הנתיב %1 הוא תיקייה, לא קובץ.</translation>
    </message>
    <message>
        <source>%1 is not a regular file, but a pipe, a socket, a device or a link.</source>
        <translation>הנתיב %1 אינו קובץ רגיל, אלא צינור, שקע, התקן או קישור.</translation>
    </message>
    <message>
        <source>The snapshot %1 is missing or damaged.</source>
        <translation>תמונת המצב %1 חסרה או פגומה.</translation>
    </message>
    <message>
        <source>You took back changes to folders.</source>
        <translation>ביטלת שינויים בתיקיות.</translation>
    </message>
    <message>
        <source>You brought back changes to %1.</source>
        <translation>החזרת שינויים ב־%1.</translation>
    </message>
    <message>
        <source>You took back changes to %1.</source>
        <translation>ביטלת שינויים ב־%1.</translation>
    </message>
    <message>
        <source>The conversation has gone on since the preview, so nothing was undone. Try again.</source>
        <translation>השיחה התקדמה מאז התצוגה המקדימה, ולכן דבר לא בוטל. יש לנסות שוב.</translation>
    </message>
    <message>
        <source>Not all of it could be done. %1</source>
        <translation>לא הכול בוצע. %1</translation>
    </message>
    <message>
        <source>Forked from “%1”. Both conversations work on the same files.</source>
        <translation>פוצלה מ־&quot;%1&quot;. שתי השיחות עובדות על אותם קבצים.</translation>
    </message>
    <message>
        <source>%1 (fork)</source>
        <translation>%1 (פיצול)</translation>
    </message>
    <message>
        <source>undo never writes in .git</source>
        <translation>הביטול אף פעם לא כותב ב־.git</translation>
    </message>
    <message>
        <source>as it was before</source>
        <translation>כפי שהיה קודם</translation>
    </message>
    <message>
        <source>The snapshot around “%1” failed, so what it changed stays.</source>
        <translation>תמונת המצב סביב &quot;%1&quot; נכשלה, ולכן השינויים שנעשו שם יישארו.</translation>
    </message>
    <message>
        <source>What background commands changed may be missing. %1</source>
        <translation>ייתכן שחסר מה שפקודות רקע שינו. %1</translation>
    </message>
    <message>
        <source>%1 is not text. Revert the whole file.</source>
        <translation>הקובץ %1 אינו טקסט. יש לשחזר את הקובץ כולו.</translation>
    </message>
    <message>
        <source>None of these lines has changed. Select a changed line.</source>
        <translation>אף אחת מהשורות האלה לא השתנתה. יש לבחור שורה שהשתנתה.</translation>
    </message>
    <message>
        <source>%1 is not in the repository&apos;s last commit. Commit it first.</source>
        <translation>הנתיב %1 לא נמצא בקומיט האחרון של המאגר. יש לבצע לו קומיט קודם.</translation>
    </message>
    <message>
        <source>A worktree needs a git repository. %1</source>
        <translation>עץ עבודה דורש מאגר git. %1</translation>
    </message>
    <message>
        <source>A worktree starts from the last commit, and %1 has none yet.</source>
        <translation>עץ עבודה מתחיל מהקומיט האחרון, וב־%1 עדיין אין קומיט.</translation>
    </message>
    <message>
        <source>Cannot remove all of %1. Check the permissions there.</source>
        <translation>לא ניתן להסיר את כל %1. יש לבדוק שם את ההרשאות.</translation>
    </message>
    <message>
        <source>it is a repository of its own</source>
        <translation>הוא מאגר בפני עצמו</translation>
    </message>
    <message>
        <source>its name is not valid text</source>
        <translation>השם שלו אינו טקסט תקין</translation>
    </message>
    <message>
        <source>the worktree</source>
        <translation>עץ העבודה</translation>
    </message>
    <message>
        <source>%1 is not one of Sadna&apos;s worktrees.</source>
        <translation>הנתיב %1 אינו עץ עבודה של Sadna.</translation>
    </message>
    <message>
        <source>The project %1, which this worktree came from, is gone.</source>
        <translation>הפרויקט %1, שממנו נוצר עץ העבודה, כבר לא קיים.</translation>
    </message>
    <message>
        <source>“%1” is running in this worktree. Stop it first.</source>
        <translation>השיחה &quot;%1&quot; רצה בעץ העבודה הזה. יש לעצור אותה קודם.</translation>
    </message>
    <message>
        <source>Not applied to the project: %1.</source>
        <translation>לא הוחל על הפרויקט: %1.</translation>
    </message>
    <message>
        <source>Ignored by git, and only in the worktree: %1.</source>
        <translation>קבצים ש־git מתעלם מהם, ונמצאים רק בעץ העבודה: %1.</translation>
    </message>
    <message>
        <source>The worktree %1 is kept. %2 Open it as a folder to apply or remove it.</source>
        <translation>עץ העבודה %1 נשמר. %2 כדי להחיל או להסיר אותו, יש לפתוח אותו כתיקייה.</translation>
    </message>
    <message>
        <source>A JSON export.</source>
        <translation>ייצוא JSON.</translation>
    </message>
    <message>
        <source>The head hash that was shown at the export.</source>
        <translation>גיבוב הראש שהוצג בייצוא.</translation>
    </message>
    <message>
        <source>FAILED. %1</source>
        <translation>נכשל. %1</translation>
    </message>
    <message>
        <source>OK. All %1 events, their contents and the readable part agree with the chain.</source>
        <translation>תקין. כל %1 האירועים, התוכן שלהם והחלק הקריא תואמים לשרשרת.</translation>
    </message>
    <message>
        <source>Head: %1</source>
        <translation>ראש: %1</translation>
    </message>
    <message>
        <source>It was not compared with an expected head: give one with --head.</source>
        <translation>הוא לא הושווה לראש צפוי: אפשר לציין כזה עם --head.</translation>
    </message>
    <message>
        <source>Only the last N days, today included.</source>
        <translation>רק N הימים האחרונים, כולל היום.</translation>
    </message>
    <message>
        <source>Print a conversation&apos;s audit trail as JSON, CSV or HTML.</source>
        <translation>הדפסת יומן הביקורת של שיחה כ־JSON, כ־CSV או כ־HTML.</translation>
    </message>
    <message>
        <source>Check that an exported JSON trail is unchanged.</source>
        <translation>בדיקה שיומן JSON שיוצא לא השתנה.</translation>
    </message>
    <message>
        <source>Print the spending by day, project and model as CSV.</source>
        <translation>הדפסת ההוצאות לפי יום, פרויקט ומודל כ־CSV.</translation>
    </message>
    <message>
        <source>%1 has no .yaml file.</source>
        <translation>ב־%1 אין קובץ .yaml.</translation>
    </message>
    <message>
        <source>To look into it: sadna --resume %1</source>
        <translation>לבירור: sadna --resume %1</translation>
    </message>
    <message>
        <source>A check, or a folder of them.</source>
        <translation>בדיקה, או תיקייה של בדיקות.</translation>
    </message>
    <message>
        <source>Ask the model, at its price, in place of replaying the recorded replies.</source>
        <translation>פנייה למודל, בתשלום, במקום שימוש בתשובות המוקלטות.</translation>
    </message>
    <message>
        <source>The model&apos;s id, over the file&apos;s.</source>
        <translation>מזהה המודל, במקום זה שבקובץ.</translation>
    </message>
    <message>
        <source>Write a JUnit report; - is standard output.</source>
        <translation>כתיבת דוח JUnit; הערך - הוא הפלט הסטנדרטי.</translation>
    </message>
    <message>
        <source>MCP servers to start. Repeats.</source>
        <translation>שרתי MCP להפעלה. ניתן לחזור.</translation>
    </message>
    <message>
        <source>Run commands with all your rights.</source>
        <translation>הרצת פקודות עם כל ההרשאות שלך.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>לא ניתן לכתוב את %1: %2</translation>
    </message>
    <message>
        <source>--junit needs a file of its own.</source>
        <translation>הדגל --junit צריך קובץ משלו.</translation>
    </message>
    <message>
        <source>%1 of %2 passed.</source>
        <translation>עברו %1 מתוך %2.</translation>
    </message>
    <message>
        <source>The conversation.</source>
        <translation>השיחה.</translation>
    </message>
    <message>
        <source>Where to. Default: the project&apos;s .sadna/checks.</source>
        <translation>היעד. ברירת מחדל: .sadna/checks של הפרויקט.</translation>
    </message>
    <message>
        <source>Make a check from a conversation.</source>
        <translation>יצירת בדיקה משיחה.</translation>
    </message>
    <message>
        <source>Run checks, each in a scratch copy of its project.</source>
        <translation>הרצת בדיקות, כל אחת בעותק זמני של הפרויקט שלה.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>הצגת העזרה הזו.</translation>
    </message>
    <message>
        <source>%1 See --help.</source>
        <translation>%1 לעזרה: --help.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>חסר ארגומנט.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. Put text with spaces in quotes.</source>
        <translation>ארגומנט לא צפוי: &quot;%1&quot;. טקסט עם רווחים יש לשים במירכאות.</translation>
    </message>
    <message>
        <source>(needs you)</source>
        <translation>(ממתינה לך)</translation>
    </message>
    <message>
        <source>(running)</source>
        <translation>(בריצה)</translation>
    </message>
    <message>
        <source>(pinned)</source>
        <translation>(מוצמדת)</translation>
    </message>
    <message>
        <source>(archived)</source>
        <translation>(בארכיון)</translation>
    </message>
    <message>
        <source>Print a JSON array.</source>
        <translation>הדפסת מערך JSON.</translation>
    </message>
    <message>
        <source>List the archived conversations instead.</source>
        <translation>הצגת השיחות שבארכיון במקום האחרות.</translation>
    </message>
    <message>
        <source>Archived, and listed with --archived: %1</source>
        <translation>בארכיון, ומוצגות עם --archived: %1</translation>
    </message>
    <message>
        <source>No conversation is archived.</source>
        <translation>אין שיחות בארכיון.</translation>
    </message>
    <message>
        <source>No conversations yet. Start one with: sadna-cli run &quot;your task&quot;</source>
        <translation>עדיין אין שיחות. להתחלת שיחה: sadna-cli run &quot;your task&quot;</translation>
    </message>
    <message>
        <source>Words, or parts of words, that must all be there.</source>
        <translation>מילים, או חלקי מילים, שכולם חייבים להופיע.</translation>
    </message>
    <message>
        <source>Show at most N conversations; 100 by default.</source>
        <translation>הצגת N שיחות לכל היותר; ברירת המחדל היא 100.</translation>
    </message>
    <message>
        <source>The search text is empty.</source>
        <translation>טקסט החיפוש ריק.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>אין התאמות.</translation>
    </message>
    <message>
        <source>More conversations match. Add a word, or raise --limit.</source>
        <translation>יש עוד שיחות מתאימות. אפשר להוסיף מילה או להגדיל את --limit.</translation>
    </message>
    <message>
        <source>A JSON export, a Messages API array or a Claude Code transcript.</source>
        <translation>ייצוא JSON, מערך של Messages API או תמליל של Claude Code.</translation>
    </message>
    <message>
        <source>The folder to carry on in; the current one by default.</source>
        <translation>התיקייה להמשך העבודה; ברירת המחדל היא הנוכחית.</translation>
    </message>
    <message>
        <source>Imported “%1” into %2. To carry on: sadna-cli run --resume %3</source>
        <translation>השיחה &quot;%1&quot; יובאה אל %2. להמשך: sadna-cli run --resume %3</translation>
    </message>
    <message>
        <source>The conversation&apos;s id, or the start of it.</source>
        <translation>מזהה השיחה, או תחילתו.</translation>
    </message>
    <message>
        <source>List the conversations, pinned and latest first.</source>
        <translation>הצגת השיחות, המוצמדות והאחרונות תחילה.</translation>
    </message>
    <message>
        <source>Search all prompts, replies, commands and paths.</source>
        <translation>חיפוש בכל ההנחיות, התשובות, הפקודות והנתיבים.</translation>
    </message>
    <message>
        <source>Print a conversation as JSON or Markdown.</source>
        <translation>הדפסת שיחה כ־JSON או כ־Markdown.</translation>
    </message>
    <message>
        <source>Import a conversation, and print its new id.</source>
        <translation>ייבוא שיחה והדפסת המזהה החדש שלה.</translation>
    </message>
    <message>
        <source>Give a conversation another title.</source>
        <translation>שינוי הכותרת של שיחה.</translation>
    </message>
    <message>
        <source>Keep a conversation at the top of the list.</source>
        <translation>הצמדת שיחה לראש הרשימה.</translation>
    </message>
    <message>
        <source>Take a pin away.</source>
        <translation>ביטול הצמדה.</translation>
    </message>
    <message>
        <source>Take a conversation off the list.</source>
        <translation>הסרת שיחה מהרשימה.</translation>
    </message>
    <message>
        <source>Put it back on the list.</source>
        <translation>החזרת שיחה לרשימה.</translation>
    </message>
    <message>
        <source>Delete a conversation for good.</source>
        <translation>מחיקת שיחה לצמיתות.</translation>
    </message>
    <message>
        <source>One of: %1. The first is the default.</source>
        <translation>אחד מאלה: %1. הראשון הוא ברירת המחדל.</translation>
    </message>
    <message>
        <source>There is no format “%1”. Choose one of: %2.</source>
        <translation>אין פורמט &quot;%1&quot;. יש לבחור אחד מאלה: %2.</translation>
    </message>
    <message>
        <source>Head hash after %1 events, to keep apart from the file: %2</source>
        <translation>גיבוב הראש אחרי %1 אירועים, לשמירה בנפרד מהקובץ: %2</translation>
    </message>
    <message>
        <source>Cannot write the export: %1</source>
        <translation>לא ניתן לכתוב את הייצוא: %1</translation>
    </message>
    <message>
        <source>Usage: sadna-cli COMMAND [OPTIONS]</source>
        <translation>שימוש: sadna-cli COMMAND [OPTIONS]</translation>
    </message>
    <message>
        <source>Each command has --help. Exit status: 0 done, 1 failed or met a limit, 2 wrong usage.</source>
        <translation>לכל פקודה יש --help. קוד יציאה: 0 הושלם, 1 נכשל או הגיע למגבלה, 2 שימוש שגוי.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>אין פקודה &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>off</source>
        <translation>כבוי</translation>
    </message>
    <message>
        <source>One server, to see its tools. Default: all that are on.</source>
        <translation>שרת אחד, להצגת הכלים שלו. ברירת מחדל: כל המופעלים.</translation>
    </message>
    <message>
        <source>Also print the servers&apos; logs.</source>
        <translation>הדפסת יומני השרתים בנוסף.</translation>
    </message>
    <message>
        <source>Test the servers of this file, not the saved ones.</source>
        <translation>בדיקת השרתים שבקובץ הזה, במקום השמורים.</translation>
    </message>
    <message>
        <source>There is no server to test.</source>
        <translation>אין שרת לבדוק.</translation>
    </message>
    <message>
        <source>The server.</source>
        <translation>השרת.</translation>
    </message>
    <message>
        <source>The tool, as `mcp test NAME` shows it.</source>
        <translation>הכלי, כפי שמציגה אותו הפקודה `mcp test NAME`.</translation>
    </message>
    <message>
        <source>Its arguments, as an object.</source>
        <translation>הארגומנטים שלו, כאובייקט.</translation>
    </message>
    <message>
        <source>The arguments are not a JSON object (%1).</source>
        <translation>הארגומנטים אינם אובייקט JSON (%1).</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s) not shown.</source>
        <translation>
            <numerusform>תמונה אחת לא מוצגת.</numerusform>
            <numerusform>%n תמונות לא מוצגות.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 Open this address in a browser on this machine:
%2</source>
        <translation>%1 יש לפתוח את הכתובת הזו בדפדפן במחשב הזה:
%2</translation>
    </message>
    <message>
        <source>Connect to the servers and show what they offer.</source>
        <translation>התחברות לשרתים והצגת מה שהם מציעים.</translation>
    </message>
    <message>
        <source>Call one of a server&apos;s tools.</source>
        <translation>קריאה לאחד הכלים של שרת.</translation>
    </message>
    <message>
        <source>Sign in to a server through the browser.</source>
        <translation>כניסה לשרת דרך הדפדפן.</translation>
    </message>
    <message>
        <source>Forget a server&apos;s sign-in.</source>
        <translation>מחיקת פרטי הכניסה לשרת.</translation>
    </message>
    <message>
        <source>project (the default), or user for every project.</source>
        <translation>הערך project (ברירת המחדל), או user לכל הפרויקטים.</translation>
    </message>
    <message>
        <source>--scope must be project or user.</source>
        <translation>הדגל --scope חייב להיות project או user.</translation>
    </message>
    <message>
        <source>Print JSON.</source>
        <translation>הדפסת JSON.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>מופעל</translation>
    </message>
    <message>
        <source>No MCP server is set up. Add one with: sadna-cli mcp add</source>
        <translation>לא הוגדר שרת MCP. להוספה: sadna-cli mcp add</translation>
    </message>
    <message>
        <source>--%1 takes NAME%2VALUE.</source>
        <translation>הדגל --%1 מקבל NAME%2VALUE.</translation>
    </message>
    <message>
        <source>A server at a URL takes no arguments and no --env.</source>
        <translation>שרת בכתובת לא מקבל ארגומנטים ולא --env.</translation>
    </message>
    <message>
        <source>--header, --sse and --client-id need a URL that starts with https:// or http://.</source>
        <translation>הדגלים --header, --sse ו־--client-id דורשים כתובת שמתחילה ב־https:// או ב־http://.</translation>
    </message>
    <message>
        <source>Its tools will be named mcp__NAME__TOOL.</source>
        <translation>הכלים שלו ייקראו mcp__NAME__TOOL.</translation>
    </message>
    <message>
        <source>Its URL, or -- and then its command line.</source>
        <translation>הכתובת שלו, או -- ואחריו שורת הפקודה שלו.</translation>
    </message>
    <message>
        <source>An environment variable for the command. Repeats.</source>
        <translation>משתנה סביבה לפקודה. ניתן לחזור.</translation>
    </message>
    <message>
        <source>A header for the URL. Repeats.</source>
        <translation>כותרת לכתובת. ניתן לחזור.</translation>
    </message>
    <message>
        <source>Keep this variable or header in the keychain, as keys and tokens are. Repeats.</source>
        <translation>שמירת המשתנה או הכותרת במחזיק המפתחות, כמו מפתחות ואסימונים. ניתן לחזור.</translation>
    </message>
    <message>
        <source>The URL speaks the older SSE transport.</source>
        <translation>הכתובת משתמשת בתעבורת SSE הישנה.</translation>
    </message>
    <message>
        <source>The OAuth client that you have registered for it.</source>
        <translation>לקוח ה־OAuth שרשמת עבורו.</translation>
    </message>
    <message>
        <source>Added %1. Try it with: sadna-cli mcp test %1</source>
        <translation>נוסף %1. לניסיון: sadna-cli mcp test %1</translation>
    </message>
    <message>
        <source>A file of Claude, VS Code or Cursor, or the JSON itself.</source>
        <translation>קובץ של Claude, של VS Code או של Cursor, או ה־JSON עצמו.</translation>
    </message>
    <message>
        <source>There is no server in it.</source>
        <translation>אין בו שרת.</translation>
    </message>
    <message>
        <source>Added %1: %2</source>
        <translation>נוסף %1: %2</translation>
    </message>
    <message>
        <source>Removed %1 from the scope %2.</source>
        <translation>השרת %1 הוסר מהתחום %2.</translation>
    </message>
    <message>
        <source>Only these tools of it.</source>
        <translation>רק הכלים האלה שלו.</translation>
    </message>
    <message>
        <source>Do not ask.</source>
        <translation>בלי לשאול.</translation>
    </message>
    <message>
        <source>Take the approval back.</source>
        <translation>ביטול האישור.</translation>
    </message>
    <message>
        <source>%1 has no .mcp.json with servers.</source>
        <translation>ב־%1 אין קובץ .mcp.json עם שרתים.</translation>
    </message>
    <message>
        <source>Nobody is there to ask. To approve, add --yes.</source>
        <translation>אין את מי לשאול. לאישור יש להוסיף --yes.</translation>
    </message>
    <message>
        <source>Approve? y or n: </source>
        <translation>לאשר? y או n: </translation>
    </message>
    <message>
        <source>Approved.</source>
        <translation>אושר.</translation>
    </message>
    <message>
        <source>The project folder. Default: the current one.</source>
        <translation>תיקיית הפרויקט. ברירת מחדל: הנוכחית.</translation>
    </message>
    <message>
        <source>There is no MCP server named “%1”. See: sadna-cli mcp list</source>
        <translation>אין שרת MCP בשם &quot;%1&quot;. לרשימה: sadna-cli mcp list</translation>
    </message>
    <message>
        <source>List the project&apos;s MCP servers.</source>
        <translation>הצגת שרתי ה־MCP של הפרויקט.</translation>
    </message>
    <message>
        <source>Add a server by its command or URL.</source>
        <translation>הוספת שרת לפי פקודה או כתובת.</translation>
    </message>
    <message>
        <source>Add the servers of a JSON file.</source>
        <translation>הוספת השרתים שבקובץ JSON.</translation>
    </message>
    <message>
        <source>Remove a server and its secrets.</source>
        <translation>הסרת שרת והסודות שלו.</translation>
    </message>
    <message>
        <source>Switch a server, or some of its tools, on.</source>
        <translation>הפעלת שרת, או חלק מהכלים שלו.</translation>
    </message>
    <message>
        <source>Switch a server, or some of its tools, off.</source>
        <translation>כיבוי שרת, או חלק מהכלים שלו.</translation>
    </message>
    <message>
        <source>Let the servers of the repository&apos;s .mcp.json run.</source>
        <translation>אישור הרצה לשרתים שבקובץ .mcp.json של המאגר.</translation>
    </message>
    <message>
        <source>The project whose .sadna/routines count too. Default: the current folder.</source>
        <translation>הפרויקט שגם .sadna/routines שלו נכללת. ברירת מחדל: התיקייה הנוכחית.</translation>
    </message>
    <message>
        <source>There are no routines yet. See: sadna-cli routine new --help</source>
        <translation>עדיין אין שגרות. לעזרה: sadna-cli routine new --help</translation>
    </message>
    <message>
        <source>not scheduled</source>
        <translation>לא מתוזמנת</translation>
    </message>
    <message>
        <source>never run</source>
        <translation>טרם הורצה</translation>
    </message>
    <message>
        <source>The new routine&apos;s name.</source>
        <translation>שם השגרה החדשה.</translation>
    </message>
    <message>
        <source>The folder that it works in. Default: the current one.</source>
        <translation>התיקייה שבה היא עובדת. ברירת מחדל: הנוכחית.</translation>
    </message>
    <message>
        <source>There is no such template. These are:
%1</source>
        <translation>אין תבנית כזו. אלה התבניות:
%1</translation>
    </message>
    <message>
        <source>
%1
To approve exactly this content: sadna-cli routine approve %2 %3</source>
        <translation>
%1
לאישור התוכן הזה בדיוק: sadna-cli routine approve %2 %3</translation>
    </message>
    <message>
        <source>Approved, until its content changes.</source>
        <translation>אושרה, עד שהתוכן שלה ישתנה.</translation>
    </message>
    <message>
        <source>How many runs to show. Default: 20.</source>
        <translation>כמה הרצות להציג. ברירת מחדל: 20.</translation>
    </message>
    <message>
        <source>It has not run yet.</source>
        <translation>היא עוד לא רצה.</translation>
    </message>
    <message>
        <source>Cron&apos;s five fields, such as &quot;0 2 * * *&quot;, in place of the file&apos;s schedule.</source>
        <translation>חמשת השדות של cron, למשל &quot;⁦0 2 * * *⁩&quot;, במקום התזמון שבקובץ.</translation>
    </message>
    <message>
        <source>First copy the key from the environment or the keychain into the key file.</source>
        <translation>תחילה, העתקת המפתח מהסביבה או ממחזיק המפתחות לקובץ המפתחות.</translation>
    </message>
    <message>
        <source>%1
Add --save-key to copy what works now into that file, which only you can read.</source>
        <translation>%1
הדגל --save-key יעתיק את מה שעובד כעת לקובץ הזה, שרק לך יש הרשאה לקרוא.</translation>
    </message>
    <message>
        <source>Scheduled as “%1”. The next run is at %2.</source>
        <translation>תוזמנה: &quot;%1&quot;. ההרצה הבאה ב־%2.</translation>
    </message>
    <message>
        <source>It is off the schedule.</source>
        <translation>היא הוסרה מהתזמון.</translation>
    </message>
    <message>
        <source>It was not scheduled.</source>
        <translation>היא לא הייתה מתוזמנת.</translation>
    </message>
    <message>
        <source>The routine&apos;s name, or the path of its file.</source>
        <translation>שם השגרה, או נתיב הקובץ שלה.</translation>
    </message>
    <message>
        <source>List the saved agents.</source>
        <translation>הצגת הסוכנים השמורים.</translation>
    </message>
    <message>
        <source>Make a routine from a template.</source>
        <translation>יצירת שגרה מתבנית.</translation>
    </message>
    <message>
        <source>Print a routine&apos;s file, and check it.</source>
        <translation>הדפסת הקובץ של שגרה ובדיקתו.</translation>
    </message>
    <message>
        <source>Allow a repository&apos;s routine, by the hash that “show” prints.</source>
        <translation>אישור שגרה של מאגר, לפי הגיבוב ש־&quot;show&quot; מדפיסה.</translation>
    </message>
    <message>
        <source>Run a routine now.</source>
        <translation>הרצת שגרה כעת.</translation>
    </message>
    <message>
        <source>List a routine&apos;s runs.</source>
        <translation>הצגת ההרצות של שגרה.</translation>
    </message>
    <message>
        <source>Put a routine into your crontab.</source>
        <translation>הוספת שגרה ל־crontab שלך.</translation>
    </message>
    <message>
        <source>Take it out again.</source>
        <translation>הסרתה משם.</translation>
    </message>
    <message>
        <source>%1 has more than %L2 characters.</source>
        <translation>ב־%1 יש יותר מ־%L2 תווים.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it as UTF-8.</source>
        <translation>הקובץ %1 אינו טקסט UTF-8. יש לשמור אותו ב־UTF-8.</translation>
    </message>
    <message>
        <source>--%1 needs a name and a = before its value.</source>
        <translation>הדגל --%1 צריך שם וסימן = לפני הערך.</translation>
    </message>
    <message>
        <source>The file, its folder and the key are in order.</source>
        <translation>הקובץ, התיקייה והמפתח תקינים.</translation>
    </message>
    <message>
        <source>Set a variable. Repeats.</source>
        <translation>הגדרת משתנה. ניתן לחזור.</translation>
    </message>
    <message>
        <source>Set one to a file&apos;s text; - is standard input. Repeats.</source>
        <translation>הגדרת משתנה מטקסט של קובץ; הערך - הוא הקלט הסטנדרטי. ניתן לחזור.</translation>
    </message>
    <message>
        <source>Run even while the circuit breaker has paused it.</source>
        <translation>הרצה גם כשמפסק הביטחון השהה אותה.</translation>
    </message>
    <message>
        <source>Only try the file, the folder and the key, at no cost.</source>
        <translation>בדיקת הקובץ, התיקייה והמפתח בלבד, ללא עלות.</translation>
    </message>
    <message>
        <source>As cron runs it: print nothing but failures.</source>
        <translation>כמו ש־cron מריץ אותה: הדפסת כשלים בלבד.</translation>
    </message>
    <message>
        <source>text or json.</source>
        <translation>text או json.</translation>
    </message>
    <message>
        <source>--output-format must be text or json.</source>
        <translation>הדגל --output-format חייב להיות text או json.</translation>
    </message>
    <message>
        <source>The alert by %1 failed: %2</source>
        <translation>ההתראה דרך %1 נכשלה: %2</translation>
    </message>
    <message>
        <source>The task, or - to read it from standard input.</source>
        <translation>המשימה, או - כדי לקרוא אותה מהקלט הסטנדרטי.</translation>
    </message>
    <message>
        <source>The model&apos;s id.</source>
        <translation>מזהה המודל.</translation>
    </message>
    <message>
        <source>The model to go on with when the first is overloaded or unavailable.</source>
        <translation>המודל להמשך כשהראשון עמוס או לא זמין.</translation>
    </message>
    <message>
        <source>low, medium, high, xhigh or max.</source>
        <translation>low, medium, high, xhigh או max.</translation>
    </message>
    <message>
        <source>anthropic, openai-chat, openai-responses, or the name of a saved connection.</source>
        <translation>anthropic, openai-chat, openai-responses, או שם של חיבור שמור.</translation>
    </message>
    <message>
        <source>The address of the model&apos;s API.</source>
        <translation>כתובת ה־API של המודל.</translation>
    </message>
    <message>
        <source>End after this many replies.</source>
        <translation>סיום אחרי מספר התשובות הזה.</translation>
    </message>
    <message>
        <source>The most tokens in one reply.</source>
        <translation>מספר הטוקנים המרבי בתשובה אחת.</translation>
    </message>
    <message>
        <source>End the run after this long.</source>
        <translation>סיום ההרצה אחרי משך הזמן הזה.</translation>
    </message>
    <message>
        <source>The most that the run may cost.</source>
        <translation>העלות המרבית של ההרצה.</translation>
    </message>
    <message>
        <source>plan, ask, accept-edits or bypass.</source>
        <translation>plan, ask, accept-edits או bypass.</translation>
    </message>
    <message>
        <source>Allow without asking, as &quot;Bash(npm test *)&quot;. Repeats.</source>
        <translation>אישור בלי לשאול, למשל &quot;Bash(npm test *)&quot;. ניתן לחזור.</translation>
    </message>
    <message>
        <source>Refuse in every mode. Repeats.</source>
        <translation>דחייה בכל מצב. ניתן לחזור.</translation>
    </message>
    <message>
        <source>The only tools that exist for the run.</source>
        <translation>הכלים היחידים שקיימים בהרצה.</translation>
    </message>
    <message>
        <source>Tools to leave out.</source>
        <translation>כלים להשמטה.</translation>
    </message>
    <message>
        <source>Where the agent may read and write, in place of the project folder. Repeats.</source>
        <translation>היכן מותר לסוכן לקרוא ולכתוב, במקום תיקיית הפרויקט. ניתן לחזור.</translation>
    </message>
    <message>
        <source>A host that commands may reach. Repeats.</source>
        <translation>מארח שמותר לפקודות להגיע אליו. ניתן לחזור.</translation>
    </message>
    <message>
        <source>MCP servers to start besides the saved ones: a JSON file, or JSON. Repeats.</source>
        <translation>שרתי MCP להפעלה בנוסף לשמורים: קובץ JSON, או JSON. ניתן לחזור.</translation>
    </message>
    <message>
        <source>Extra instructions.</source>
        <translation>הוראות נוספות.</translation>
    </message>
    <message>
        <source>The answer must be JSON that matches the schema in this file.</source>
        <translation>התשובה חייבת להיות JSON שתואם לסכמה שבקובץ הזה.</translation>
    </message>
    <message>
        <source>Carry on with this conversation.</source>
        <translation>המשך השיחה הזו.</translation>
    </message>
    <message>
        <source>Carry on with the project&apos;s latest conversation.</source>
        <translation>המשך השיחה האחרונה בפרויקט.</translation>
    </message>
    <message>
        <source>text, json or stream-json.</source>
        <translation>text, json או stream-json.</translation>
    </message>
    <message>
        <source>--%1 must be one of: %2.</source>
        <translation>הדגל --%1 חייב להיות אחד מאלה: %2.</translation>
    </message>
    <message>
        <source>--%1 must be a whole number above 0, not “%2”.</source>
        <translation>הדגל --%1 חייב להיות מספר שלם גדול מ־0, לא &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>--max-budget-usd must be a number above 0, such as 0.50, not “%1”.</source>
        <translation>הדגל --max-budget-usd חייב להיות מספר גדול מ־0, למשל 0.50, לא &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The schema file %1 does not exist.</source>
        <translation>קובץ הסכמה %1 לא קיים.</translation>
    </message>
    <message>
        <source>Give --resume or --continue, not both.</source>
        <translation>יש לציין --resume או --continue, לא את שניהם.</translation>
    </message>
    <message>
        <source>%1 has no conversation to continue.</source>
        <translation>ב־%1 אין שיחה להמשיך.</translation>
    </message>
    <message>
        <source>To carry on: sadna-cli run --resume %1</source>
        <translation>להמשך: sadna-cli run --resume %1</translation>
    </message>
    <message>
        <source>Give the agent a task.</source>
        <translation>מתן משימה לסוכן.</translation>
    </message>
    <message>
        <source>A form can be filled in only in the window, so this one is cancelled: %1</source>
        <translation>אפשר למלא טופס רק בחלון, ולכן הטופס הזה בוטל: %1</translation>
    </message>
    <message>
        <source>%1 Trying again in %2 s.</source>
        <translation>%1 ניסיון חוזר בעוד %2 שניות.</translation>
    </message>
    <message>
        <source>Allow? y: yes, n: no, or a message for the agent: </source>
        <translation>לאשר? y: כן, n: לא, או הודעה לסוכן: </translation>
    </message>
    <message>
        <source>Allow? y: once, c: %1 in this conversation, a: always in this project, n: no, or a message for the agent: </source>
        <translation>לאשר? y: פעם אחת, c: %1 בשיחה הזו, a: תמיד בפרויקט הזה, n: לא, או הודעה לסוכן: </translation>
    </message>
    <message>
        <source>Show what would be done, and change no file.</source>
        <translation>הצגת מה שייעשה, בלי לשנות אף קובץ.</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>השארה</translation>
    </message>
    <message>
        <source>A conversation&apos;s id, or the start of it.</source>
        <translation>מזהה של שיחה, או תחילתו.</translation>
    </message>
    <message>
        <source>Take back the last undo instead.</source>
        <translation>חזרה מהביטול האחרון במקום זאת.</translation>
    </message>
    <message>
        <source>Nothing has been undone in this conversation.</source>
        <translation>דבר לא בוטל בשיחה הזו.</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>תיקייה</translation>
    </message>
    <message>
        <source>The conversation goes back to where it was before the rewind.</source>
        <translation>השיחה חוזרת למקום שבו הייתה לפני ההחזרה לאחור.</translation>
    </message>
    <message>
        <source>There is nothing to undo. %1</source>
        <translation>אין מה לבטל. %1</translation>
    </message>
    <message>
        <source>Add --all to take back what may be yours as well.</source>
        <translation>הדגל --all יבטל גם את מה שאולי הוא שלך.</translation>
    </message>
    <message>
        <source>The project; by default this folder.</source>
        <translation>הפרויקט; ברירת המחדל היא התיקייה הזו.</translation>
    </message>
    <message>
        <source>Write both sides of a conflict, between markers.</source>
        <translation>כתיבת שני צדי ההתנגשות, בין סמנים.</translation>
    </message>
    <message>
        <source>The worktree; by default this folder.</source>
        <translation>עץ העבודה; ברירת המחדל היא התיקייה הזו.</translation>
    </message>
    <message>
        <source>There is nothing to apply.</source>
        <translation>אין מה להחיל.</translation>
    </message>
    <message>
        <source>Add --markers to write both sides of the conflicts.</source>
        <translation>הדגל --markers יכתוב את שני צדי ההתנגשויות.</translation>
    </message>
    <message>
        <source>Remove it even if work would be lost.</source>
        <translation>הסרה גם אם עבודה תאבד.</translation>
    </message>
    <message>
        <source>%1 Add --force to remove it all the same.</source>
        <translation>%1 הדגל --force יסיר אותו בכל זאת.</translation>
    </message>
    <message>
        <source>Take back a conversation&apos;s changes to files.</source>
        <translation>ביטול השינויים ששיחה עשתה בקבצים.</translation>
    </message>
    <message>
        <source>Make a git worktree of a project, and print its path.</source>
        <translation>יצירת עץ עבודה של git לפרויקט והדפסת הנתיב שלו.</translation>
    </message>
    <message>
        <source>List a project&apos;s worktrees.</source>
        <translation>הצגת עצי העבודה של פרויקט.</translation>
    </message>
    <message>
        <source>Merge a worktree&apos;s changes into its project.</source>
        <translation>מיזוג השינויים של עץ עבודה לפרויקט שלו.</translation>
    </message>
    <message>
        <source>Remove a worktree.</source>
        <translation>הסרת עץ עבודה.</translation>
    </message>
    <message>
        <source>A desktop workbench for coding agents.</source>
        <translation>סביבת עבודה שולחנית לסוכני קוד.</translation>
    </message>
    <message>
        <source>The project folder, for a new conversation.</source>
        <translation>תיקיית הפרויקט, לשיחה חדשה.</translation>
    </message>
    <message>
        <source>Open a stored conversation.</source>
        <translation>פתיחת שיחה שמורה.</translation>
    </message>
    <message>
        <source>Name one folder at most.</source>
        <translation>אפשר לציין תיקייה אחת לכל היותר.</translation>
    </message>
    <message>
        <source>Whole conversation</source>
        <translation>כל השיחה</translation>
    </message>
    <message>
        <source>This prompt</source>
        <translation>הנחיה זו</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>צעד זה</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>זה לצד זה</translation>
    </message>
    <message>
        <source>Next file</source>
        <translation>הקובץ הבא</translation>
    </message>
    <message>
        <source>Previous file</source>
        <translation>הקובץ הקודם</translation>
    </message>
    <message>
        <source>Next change</source>
        <translation>השינוי הבא</translation>
    </message>
    <message>
        <source>Previous change</source>
        <translation>השינוי הקודם</translation>
    </message>
    <message>
        <source>Show all unchanged lines</source>
        <translation>הצגת כל השורות שלא השתנו</translation>
    </message>
    <message>
        <source>Find in the diff…</source>
        <translation>חיפוש בהשוואה…</translation>
    </message>
    <message>
        <source>Revert this change</source>
        <translation>שחזור השינוי הזה</translation>
    </message>
    <message>
        <source>Revert the whole file</source>
        <translation>שחזור הקובץ כולו</translation>
    </message>
    <message>
        <source>Comment on the selected lines…</source>
        <translation>הערה על השורות שנבחרו…</translation>
    </message>
    <message>
        <source>Send the comments</source>
        <translation>שליחת ההערות</translation>
    </message>
    <message>
        <source>Discard the comments</source>
        <translation>מחיקת ההערות</translation>
    </message>
    <message>
        <source>Copy this file as a patch</source>
        <translation>העתקת הקובץ כטלאי</translation>
    </message>
    <message>
        <source>Copy all files as a patch</source>
        <translation>העתקת כל הקבצים כטלאי</translation>
    </message>
    <message>
        <source>Open in your editor</source>
        <translation>פתיחה בעורך שלך</translation>
    </message>
    <message>
        <source>Choose &amp;editor…</source>
        <translation>בחירת &amp;עורך…</translation>
    </message>
    <message numerus="yes">
        <source>⋯ %Ln unchanged line(s)</source>
        <translation>
            <numerusform>⋯ שורה אחת ללא שינוי</numerusform>
            <numerusform>⋯ %Ln שורות ללא שינוי</numerusform>
        </translation>
    </message>
    <message>
        <source>no line end</source>
        <translation>אין סוף שורה</translation>
    </message>
    <message>
        <source>UTF-8 with a byte order mark</source>
        <translation>קידוד UTF-8 עם BOM</translation>
    </message>
    <message>
        <source>8-bit text</source>
        <translation>טקסט של 8 סיביות</translation>
    </message>
    <message numerus="yes">
        <source>%n byte(s)</source>
        <translation>
            <numerusform>בית אחד</numerusform>
            <numerusform>%n בתים</numerusform>
        </translation>
    </message>
    <message>
        <source>Binary file: %1 → %2</source>
        <translation>קובץ בינארי: %1 ← %2</translation>
    </message>
    <message>
        <source>Image: %1 → %2</source>
        <translation>תמונה: %1 ← %2</translation>
    </message>
    <message>
        <source>The file became a symbolic link.</source>
        <translation>הקובץ הפך לקישור סמלי.</translation>
    </message>
    <message>
        <source>The symbolic link became a file.</source>
        <translation>הקישור הסמלי הפך לקובץ.</translation>
    </message>
    <message>
        <source>A symbolic link. The line is where it points.</source>
        <translation>קישור סמלי. השורה היא היעד שלו.</translation>
    </message>
    <message>
        <source>Mode: %1 → %2.</source>
        <translation>הרשאות: %1 ← %2.</translation>
    </message>
    <message>
        <source>It is now executable.</source>
        <translation>כעת הוא ניתן להרצה.</translation>
    </message>
    <message>
        <source>It is no longer executable.</source>
        <translation>הוא כבר לא ניתן להרצה.</translation>
    </message>
    <message>
        <source>Includes changes made outside this conversation, between the agent&apos;s own.</source>
        <translation>כולל שינויים שנעשו מחוץ לשיחה, בין השינויים של הסוכן.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>הקובץ ריק.</translation>
    </message>
    <message>
        <source>The content is the same.</source>
        <translation>התוכן זהה.</translation>
    </message>
    <message>
        <source>Encoding: %1 → %2</source>
        <translation>קידוד: %1 ← %2</translation>
    </message>
    <message>
        <source>There is no snapshot of this file, so its change cannot be shown or reverted.</source>
        <translation>אין תמונת מצב של הקובץ, ולכן אי אפשר להציג או לשחזר את השינוי בו.</translation>
    </message>
    <message>
        <source>It is not an image, a PDF, or text in UTF-8 or UTF-16.</source>
        <translation>זה אינו תמונה, PDF או טקסט בקידוד UTF-8 או UTF-16.</translation>
    </message>
    <message>
        <source>A text file can have at most %1 KB. Put it in the project, where the agent can search it.</source>
        <translation>קובץ טקסט מוגבל ל־%1 ק״ב. אפשר לשים אותו בפרויקט, ושם הסוכן יוכל לחפש בו.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <translation>הוא %1.</translation>
    </message>
    <message>
        <source>It does not exist.</source>
        <translation>הוא לא קיים.</translation>
    </message>
    <message>
        <source>It is larger than %1 MB.</source>
        <translation>הוא גדול מ־%1 מ״ב.</translation>
    </message>
    <message>
        <source>Pasted text (lines: %L1)</source>
        <translation>טקסט מודבק (שורות: %L1)</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>תמונה</translation>
    </message>
    <message>
        <source>Cannot attach %1. %2</source>
        <translation>לא ניתן לצרף את %1. %2</translation>
    </message>
    <message>
        <source>The field “%1” has more than %2 choices.</source>
        <translation>בשדה &quot;%1&quot; יש יותר מ־%2 אפשרויות.</translation>
    </message>
    <message>
        <source>The field “%1” is of a kind that a form cannot show.</source>
        <translation>השדה &quot;%1&quot; הוא מסוג שאי אפשר להציג בטופס.</translation>
    </message>
    <message>
        <source>Enter a whole number.</source>
        <translation>יש להזין מספר שלם.</translation>
    </message>
    <message>
        <source>Enter a number, such as 1.5.</source>
        <translation>יש להזין מספר, למשל 1.5.</translation>
    </message>
    <message>
        <source>Enter at least %1.</source>
        <translation>יש להזין %1 לפחות.</translation>
    </message>
    <message>
        <source>Enter at most %1.</source>
        <translation>יש להזין %1 לכל היותר.</translation>
    </message>
    <message>
        <source>Enter an email address.</source>
        <translation>יש להזין כתובת דוא״ל.</translation>
    </message>
    <message>
        <source>Enter a whole address, such as https://example.com.</source>
        <translation>יש להזין כתובת מלאה, למשל https://example.com.</translation>
    </message>
    <message>
        <source>Enter a date, such as 2027-01-31.</source>
        <translation>יש להזין תאריך, למשל ⁦2027-01-31⁩.</translation>
    </message>
    <message>
        <source>Enter a date and a time, such as 2027-01-31 14:30.</source>
        <translation>יש להזין תאריך ושעה, למשל ⁦2027-01-31 14:30⁩.</translation>
    </message>
    <message>
        <source>Enter at least %1 characters.</source>
        <translation>יש להזין %1 תווים לפחות.</translation>
    </message>
    <message>
        <source>Enter at most %1 characters.</source>
        <translation>יש להזין %1 תווים לכל היותר.</translation>
    </message>
    <message>
        <source>Choose at least %1.</source>
        <translation>יש לבחור %1 לפחות.</translation>
    </message>
    <message>
        <source>Choose at most %1.</source>
        <translation>יש לבחור %1 לכל היותר.</translation>
    </message>
    <message>
        <source>The form has more than %1 fields.</source>
        <translation>בטופס יש יותר מ־%1 שדות.</translation>
    </message>
    <message>
        <source>This is not the address of a web page, so Sadna does not open it.</source>
        <translation>זו אינה כתובת של דף אינטרנט, ולכן Sadna לא תפתח אותה.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>הרצה</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>הריץ</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>קריאה</translation>
    </message>
    <message>
        <source>Read</source>
        <comment>past tense</comment>
        <translation>קריאה</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>עריכה</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>ערך</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>כתיבה</translation>
    </message>
    <message>
        <source>Wrote</source>
        <translation>כתב</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>חיפוש</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>חיפש</translation>
    </message>
    <message>
        <source>List</source>
        <translation>רשימה</translation>
    </message>
    <message>
        <source>Listed</source>
        <translation>הציג רשימה</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>הורדה</translation>
    </message>
    <message>
        <source>Fetched</source>
        <translation>הוריד</translation>
    </message>
    <message>
        <source>Search the web</source>
        <translation>חיפוש באינטרנט</translation>
    </message>
    <message>
        <source>Searched the web</source>
        <translation>חיפש באינטרנט</translation>
    </message>
    <message>
        <source>Use the skill</source>
        <translation>שימוש במיומנות</translation>
    </message>
    <message>
        <source>Used the skill</source>
        <translation>השתמש במיומנות</translation>
    </message>
    <message>
        <source>Update the checklist</source>
        <translation>עדכון רשימת המשימות</translation>
    </message>
    <message>
        <source>Updated the checklist</source>
        <translation>עדכן את רשימת המשימות</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>שאלה</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>שאל</translation>
    </message>
    <message>
        <source>Propose a plan</source>
        <translation>הצעת תוכנית</translation>
    </message>
    <message>
        <source>Proposed a plan</source>
        <translation>הציע תוכנית</translation>
    </message>
    <message>
        <source>This is long (lines: %L1, characters: %L2). Read it from its start above.</source>
        <translation>הטקסט ארוך (שורות: %L1, תווים: %L2). יש לקרוא אותו מתחילתו, למעלה.</translation>
    </message>
    <message>
        <source>Allowing for the conversation or the project covers:</source>
        <translation>אישור לשיחה או לפרויקט יחול על:</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>לביצוע</translation>
    </message>
    <message>
        <source>Go ahead with this plan?</source>
        <translation>להתקדם לפי התוכנית הזו?</translation>
    </message>
    <message>
        <source>The agent asks</source>
        <translation>הסוכן שואל</translation>
    </message>
    <message>
        <source>The tool %1 asks</source>
        <translation>הכלי %1 שואל</translation>
    </message>
    <message>
        <source>The tool %1 asks you to open a page</source>
        <translation>הכלי %1 מבקש לפתוח דף</translation>
    </message>
    <message>
        <source>Read this path?</source>
        <translation>לקרוא את הנתיב הזה?</translation>
    </message>
    <message>
        <source>Change this file?</source>
        <translation>לשנות את הקובץ הזה?</translation>
    </message>
    <message>
        <source>Run this command?</source>
        <translation>להריץ את הפקודה הזו?</translation>
    </message>
    <message>
        <source>Run this command outside the sandbox?</source>
        <translation>להריץ את הפקודה הזו מחוץ לארגז החול?</translation>
    </message>
    <message>
        <source>Connect to this site?</source>
        <translation>להתחבר לאתר הזה?</translation>
    </message>
    <message>
        <source>Connect to this address on your own machine or network?</source>
        <translation>להתחבר לכתובת הזו במחשב או ברשת שלך?</translation>
    </message>
    <message>
        <source>Search the web for this?</source>
        <translation>לחפש זאת באינטרנט?</translation>
    </message>
    <message>
        <source>Send this to the external tool %1?</source>
        <translation>לשלוח זאת לכלי החיצוני %1?</translation>
    </message>
    <message>
        <source>Use the tool %1?</source>
        <translation>להשתמש בכלי %1?</translation>
    </message>
    <message>
        <source>You stopped the run</source>
        <translation>עצרת את ההרצה</translation>
    </message>
    <message>
        <source>The turn limit was reached</source>
        <translation>ההרצה הגיעה למגבלת הסבבים</translation>
    </message>
    <message>
        <source>The time limit was reached</source>
        <translation>ההרצה הגיעה למגבלת הזמן</translation>
    </message>
    <message>
        <source>The reply was cut off</source>
        <translation>התשובה נקטעה</translation>
    </message>
    <message>
        <source>The model declined</source>
        <translation>המודל סירב</translation>
    </message>
    <message>
        <source>The run was interrupted</source>
        <translation>ההרצה הופסקה</translation>
    </message>
    <message>
        <source>Paused at the budget</source>
        <translation>הושהה בגבול התקציב</translation>
    </message>
    <message>
        <source>The agent is stuck</source>
        <translation>הסוכן תקוע</translation>
    </message>
    <message>
        <source>The answer did not match the schema</source>
        <translation>התשובה לא תאמה לסכמה</translation>
    </message>
    <message>
        <source>The run failed</source>
        <translation>ההרצה נכשלה</translation>
    </message>
    <message>
        <source>Images and PDFs attached: %1</source>
        <translation>תמונות וקובצי PDF מצורפים: %1</translation>
    </message>
    <message>
        <source>Long message (lines: %L1)</source>
        <translation>הודעה ארוכה (שורות: %L1)</translation>
    </message>
    <message>
        <source>Your message</source>
        <translation>ההודעה שלך</translation>
    </message>
    <message>
        <source>Trying again in %1 (attempt %2).</source>
        <translation>ניסיון חוזר בעוד %1 (ניסיון %2).</translation>
    </message>
    <message>
        <source>New conversation</source>
        <translation>שיחה חדשה</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>אתמול</translation>
    </message>
    <message>
        <source>Needs you elsewhere</source>
        <translation>ממתינה לך במקום אחר</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>ממתינה לך</translation>
    </message>
    <message>
        <source>Running elsewhere</source>
        <translation>רצה במקום אחר</translation>
    </message>
    <message>
        <source>Did not finish</source>
        <translation>לא הסתיימה</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>הופסק</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>לא התחילה</translation>
    </message>
    <message>
        <source>Cannot change the conversation</source>
        <translation>לא ניתן לשנות את השיחה</translation>
    </message>
    <message>
        <source>Rename the conversation</source>
        <translation>שינוי שם השיחה</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;כותרת:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>שינוי שם</translation>
    </message>
    <message>
        <source>Delete the conversation</source>
        <translation>מחיקת השיחה</translation>
    </message>
    <message>
        <source>The conversation “%1” will be gone for good, and its changes can no longer be undone. Your files stay as they are, and its cost stays in the spending.</source>
        <translation>השיחה &quot;%1&quot; תימחק לצמיתות, ולא יהיה אפשר לבטל את השינויים שלה. הקבצים שלך יישארו כפי שהם, והעלות תישאר בדוח ההוצאות.</translation>
    </message>
    <message>
        <source>Delete the conversation?</source>
        <translation>למחוק את השיחה?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>שי&amp;נוי שם…</translation>
    </message>
    <message>
        <source>E&amp;xport the conversation…</source>
        <translation>ייצוא &amp;השיחה…</translation>
    </message>
    <message>
        <source>Export the &amp;audit trail…</source>
        <translation>יי&amp;צוא יומן הביקורת…</translation>
    </message>
    <message>
        <source>De&amp;lete…</source>
        <translation>מ&amp;חיקה…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>ייצוא</translation>
    </message>
    <message>
        <source>Unp&amp;in</source>
        <translation>ביטול ה&amp;צמדה</translation>
    </message>
    <message>
        <source>P&amp;in</source>
        <translation>ה&amp;צמדה</translation>
    </message>
    <message>
        <source>Unarchi&amp;ve</source>
        <translation>הוצאה מהאר&amp;כיון</translation>
    </message>
    <message>
        <source>Archi&amp;ve</source>
        <translation>העברה לאר&amp;כיון</translation>
    </message>
    <message>
        <source>Search &amp;everything…</source>
        <translation>חי&amp;פוש בכול…</translation>
    </message>
    <message>
        <source>&amp;Next conversation</source>
        <translation>&amp;השיחה הבאה</translation>
    </message>
    <message>
        <source>&amp;Previous conversation</source>
        <translation>השיחה הקודמ&amp;ת</translation>
    </message>
    <message>
        <source>Next that needs &amp;you</source>
        <translation>הבאה שממתינה &amp;לך</translation>
    </message>
    <message>
        <source>No conversation is waiting for you.</source>
        <translation>אין שיחה שממתינה לך.</translation>
    </message>
    <message>
        <source>Show or hide the archived</source>
        <translation>הצגה או הסתרה של הארכיון</translation>
    </message>
    <message>
        <source>&amp;Import a conversation…</source>
        <translation>יי&amp;בוא שיחה…</translation>
    </message>
    <message>
        <source>The draft is not saved. %1</source>
        <translation>הטיוטה לא נשמרה. %1</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>כל הקבצים (*)</translation>
    </message>
    <message>
        <source>Open a &amp;trail…</source>
        <translation>פ&amp;תיחת יומן ביקורת…</translation>
    </message>
    <message>
        <source>Open an exported trail</source>
        <translation>פתיחת יומן ביקורת שיוצא</translation>
    </message>
    <message>
        <source>Sadna trails (*.json)</source>
        <translation>יומני ביקורת של Sadna (*.json)</translation>
    </message>
    <message>
        <source>Compare the trail&apos;s &amp;head</source>
        <translation>השוואת &amp;ראש היומן</translation>
    </message>
    <message>
        <source>Import the trail…</source>
        <translation>ייבוא היומן…</translation>
    </message>
    <message>
        <source>&amp;Close the trail</source>
        <translation>&amp;סגירת היומן</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>מתבצע אימות…</translation>
    </message>
    <message>
        <source>Cannot open it</source>
        <translation>הפתיחה נכשלה</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>גיליון אלקטרוני</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>דוח</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>JSON, to verify or import</source>
        <translation>קובץ JSON, לאימות או לייבוא</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>נשמר: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Head hash after %L1 events:
%2</source>
        <translation>גיבוב הראש אחרי %L1 אירועים:
%2</translation>
    </message>
    <message>
        <source>Keep it apart from the file: only then can it prove the trail unchanged.</source>
        <translation>יש לשמור אותו בנפרד מהקובץ: רק כך הוא יוכיח שהיומן לא השתנה.</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>הייצוא הושלם</translation>
    </message>
    <message>
        <source>Copy the head hash</source>
        <translation>העתקת גיבוב הראש</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>מתבצע ייצוא…</translation>
    </message>
    <message>
        <source>Cannot export it</source>
        <translation>הייצוא נכשל</translation>
    </message>
    <message>
        <source>Export the conversation</source>
        <translation>ייצוא השיחה</translation>
    </message>
    <message>
        <source>Export the audit trail</source>
        <translation>ייצוא יומן הביקורת</translation>
    </message>
    <message>
        <source>Import a Sadna export, a messages array or a Claude Code transcript</source>
        <translation>ייבוא קובץ ייצוא של Sadna, מערך הודעות או תמליל של Claude Code</translation>
    </message>
    <message>
        <source>Conversations (*.json *.jsonl)</source>
        <translation>שיחות (*.json *.jsonl)</translation>
    </message>
    <message>
        <source>Choose the folder to carry on in</source>
        <translation>בחירת התיקייה להמשך העבודה</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>מתבצע ייבוא…</translation>
    </message>
    <message>
        <source>Imported “%1”.</source>
        <translation>השיחה &quot;%1&quot; יובאה.</translation>
    </message>
    <message>
        <source>Cannot import it</source>
        <translation>הייבוא נכשל</translation>
    </message>
    <message>
        <source>Cannot read the budgets</source>
        <translation>לא ניתן לקרוא את התקציבים</translation>
    </message>
    <message>
        <source>&amp;Budgets…</source>
        <translation>&amp;תקציבים…</translation>
    </message>
    <message>
        <source>Raise the budget…</source>
        <translation>הגדלת התקציב…</translation>
    </message>
    <message>
        <source>The conversation will be summarised at the agent&apos;s next step.</source>
        <translation>השיחה תסוכם בצעד הבא של הסוכן.</translation>
    </message>
    <message>
        <source>Inspect the conte&amp;xt…</source>
        <translation>עיון &amp;בהקשר…</translation>
    </message>
    <message>
        <source>Summarise to make room</source>
        <translation>סיכום לפינוי מקום</translation>
    </message>
    <message>
        <source>MCP servers · needs you</source>
        <translation>שרתי MCP · ממתינים לך</translation>
    </message>
    <message>
        <source>MCP servers · %1 failed</source>
        <translation>שרתי MCP · נכשלו: %1</translation>
    </message>
    <message>
        <source>MCP servers · %1 connected</source>
        <translation>שרתי MCP · מחוברים: %1</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>שרתי MCP</translation>
    </message>
    <message>
        <source>&amp;MCP servers…</source>
        <translation>ש&amp;רתי MCP…</translation>
    </message>
    <message>
        <source>All my projects</source>
        <translation>כל הפרויקטים שלי</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>הפרויקט הזה</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>בהפעלה</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>מחובר</translation>
    </message>
    <message>
        <source>Needs sign-in</source>
        <translation>נדרשת כניסה</translation>
    </message>
    <message>
        <source>Overridden</source>
        <translation>נדרס</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>כבוי</translation>
    </message>
    <message>
        <source>The tool reports an error:</source>
        <translation>הכלי מדווח על שגיאה:</translation>
    </message>
    <message>
        <source>(The rest is left out.)</source>
        <translation>(ההמשך הושמט.)</translation>
    </message>
    <message>
        <source>(An image: %1)</source>
        <translation>(תמונה: %1)</translation>
    </message>
    <message>
        <source>(The tool returned nothing.)</source>
        <translation>(הכלי לא החזיר דבר.)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;קובץ</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;עריכה</translation>
    </message>
    <message>
        <source>&amp;Conversation</source>
        <translation>&amp;שיחה</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>&amp;ציר זמן</translation>
    </message>
    <message>
        <source>Chan&amp;ges</source>
        <translation>שי&amp;נויים</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;תצוגה</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;פרויקט</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ע&amp;זרה</translation>
    </message>
    <message>
        <source>&amp;Providers and keys…</source>
        <translation>ספקים &amp;ומפתחות…</translation>
    </message>
    <message>
        <source>Providers and keys</source>
        <translation>ספקים ומפתחות</translation>
    </message>
    <message>
        <source>The connection is saved.</source>
        <translation>החיבור נשמר.</translation>
    </message>
    <message>
        <source>The key is saved in the system keychain.</source>
        <translation>המפתח נשמר במחזיק המפתחות של המערכת.</translation>
    </message>
    <message>
        <source>No keychain answered, so the key is saved in %1, which only you can read.</source>
        <translation>מחזיק המפתחות לא ענה, ולכן המפתח נשמר ב־⁦%1⁩, שרק לך יש הרשאה לקרוא.</translation>
    </message>
    <message>
        <source>Unset %1 before the next start, or it will be used instead.</source>
        <translation>יש לבטל את המשתנה %1 לפני ההפעלה הבאה, אחרת הוא ישמש במקומו.</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2</source>
        <translation>לא ניתן למחוק את ⁦%1⁩: %2</translation>
    </message>
    <message>
        <source>Edit files and run commands</source>
        <translation>לערוך קבצים ולהריץ פקודות</translation>
    </message>
    <message>
        <source>Read only</source>
        <translation>קריאה בלבד</translation>
    </message>
    <message>
        <source>Change only what a rule allows</source>
        <translation>לשנות רק מה שכלל מתיר</translation>
    </message>
    <message>
        <source>Also use any host and MCP tool</source>
        <translation>להשתמש גם בכל מארח ובכל כלי MCP</translation>
    </message>
    <message>
        <source>As on the Agent page</source>
        <translation>כמו בדף &quot;סוכן&quot;</translation>
    </message>
    <message>
        <source>It may</source>
        <translation>מותר לה</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>תיאור</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>תיקייה</translation>
    </message>
    <message>
        <source>~/my-project</source>
        <translation>~/my-project</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>תזמון</translation>
    </message>
    <message>
        <source>As in cron: 0 2 * * * is every night at 02:00</source>
        <translation>כמו ב־cron: הערך ⁦0 2 * * *⁩ הוא כל לילה ב־02:00</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>הנחיה</translation>
    </message>
    <message>
        <source>What the agent is to do</source>
        <translation>מה על הסוכן לעשות</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>משתנים</translation>
    </message>
    <message>
        <source>name: value</source>
        <translation>name: value</translation>
    </message>
    <message>
        <source>Write {{name}} for a variable. {{date}}, {{time}}, {{project}}, {{routine}} and {{prechecks}} are always there. One without a value is asked for at each run.</source>
        <translation>משתנה כותבים כך: ⁦{{name}}⁩. המשתנים ⁦{{date}}⁩, ⁦{{time}}⁩, ⁦{{project}}⁩, ⁦{{routine}}⁩ ו־⁦{{prechecks}}⁩ קיימים תמיד. למשתנה בלי ערך יתבקש ערך בכל הרצה.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>מודל</translation>
    </message>
    <message>
        <source>The project&apos;s</source>
        <translation>כמו בפרויקט</translation>
    </message>
    <message>
        <source>Fallback model</source>
        <translation>מודל גיבוי</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>חיבור</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>מאמץ</translation>
    </message>
    <message>
        <source>low, medium, high, xhigh or max</source>
        <translation>אחד מאלה: low, medium, high, xhigh, max</translation>
    </message>
    <message>
        <source>Limits of one run</source>
        <translation>מגבלות להרצה אחת</translation>
    </message>
    <message>
        <source>Budget in dollars</source>
        <translation>תקציב בדולרים</translation>
    </message>
    <message>
        <source>Turns in a stage</source>
        <translation>סבבים בשלב</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>שניות</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>הרשאות</translation>
    </message>
    <message>
        <source>A routine never waits for you. What would need your approval is denied.</source>
        <translation>שגרה אף פעם לא ממתינה לך. מה שדורש את אישורך נדחה.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>כלים</translation>
    </message>
    <message>
        <source>All. Or name some, as Read, Grep; or write: %1</source>
        <translation>כולם. אפשר לציין חלק, כמו Read, Grep, או לכתוב: %1</translation>
    </message>
    <message>
        <source>Allowed paths</source>
        <translation>נתיבים מותרים</translation>
    </message>
    <message>
        <source>Allowed hosts</source>
        <translation>מארחים מותרים</translation>
    </message>
    <message>
        <source>Beside the project&apos;s</source>
        <translation>בנוסף לאלה של הפרויקט</translation>
    </message>
    <message>
        <source>Allow rules</source>
        <translation>כללי אישור</translation>
    </message>
    <message>
        <source>Such as Edit(docs/**)</source>
        <translation>למשל ⁦Edit(docs/**)⁩</translation>
    </message>
    <message>
        <source>Deny rules</source>
        <translation>כללי דחייה</translation>
    </message>
    <message>
        <source>Such as Bash(git push *)</source>
        <translation>למשל ⁦Bash(git push *)⁩</translation>
    </message>
    <message>
        <source>None. Name those of your saved ones that it may use</source>
        <translation>אין. אפשר לציין אילו מהשרתים השמורים שלך מותרים לה</translation>
    </message>
    <message>
        <source>Never lose</source>
        <translation>לא לאבד לעולם</translation>
    </message>
    <message>
        <source>Files that Sadna keeps a copy of until the run has not lost them</source>
        <translation>קבצים ש־Sadna שומרת עותק שלהם עד שמתברר שההרצה לא איבדה אותם</translation>
    </message>
    <message>
        <source>Run commands in the sandbox</source>
        <translation>הרצת פקודות בארגז החול</translation>
    </message>
    <message>
        <source>An address answers</source>
        <translation>כתובת עונה</translation>
    </message>
    <message>
        <source>A command succeeds</source>
        <translation>פקודה מצליחה</translation>
    </message>
    <message>
        <source>Files are there</source>
        <translation>קבצים קיימים</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>כתובת</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>מצב</translation>
    </message>
    <message>
        <source>Any from 200 to 299</source>
        <translation>כל ערך מ־200 עד 299</translation>
    </message>
    <message>
        <source>Within milliseconds</source>
        <translation>בתוך אלפיות שנייה</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>פקודה</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>תבנית</translation>
    </message>
    <message>
        <source>Fails on</source>
        <translation>כישלון כשמופיע</translation>
    </message>
    <message>
        <source>A regular expression, such as ERROR|FATAL</source>
        <translation>ביטוי רגולרי, למשל ERROR|FATAL</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>רשות</translation>
    </message>
    <message>
        <source>Pre-checks cost nothing, and their results go into the prompt. Commands run with your own rights, outside the sandbox.</source>
        <translation>בדיקות מקדימות לא עולות כסף, והתוצאות שלהן נכנסות להנחיה. הפקודות רצות עם ההרשאות שלך, מחוץ לארגז החול.</translation>
    </message>
    <message>
        <source>Ask the model</source>
        <translation>פנייה למודל</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>תמיד</translation>
    </message>
    <message>
        <source>Only if a pre-check fails</source>
        <translation>רק אם בדיקה מקדימה נכשלת</translation>
    </message>
    <message>
        <source>Only if all pre-checks pass</source>
        <translation>רק אם כל הבדיקות המקדימות עוברות</translation>
    </message>
    <message>
        <source>Add an address</source>
        <translation>הוספת כתובת</translation>
    </message>
    <message>
        <source>Add a command</source>
        <translation>הוספת פקודה</translation>
    </message>
    <message>
        <source>Add files</source>
        <translation>הוספת קבצים</translation>
    </message>
    <message>
        <source>Stages follow the prompt. Each goes on with the messages so far.</source>
        <translation>השלבים באים אחרי ההנחיה. כל שלב ממשיך עם ההודעות שעד כה.</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>שלב %1</translation>
    </message>
    <message>
        <source>Add a stage</source>
        <translation>הוספת שלב</translation>
    </message>
    <message>
        <source>Output schema</source>
        <translation>סכמת פלט</translation>
    </message>
    <message>
        <source>A JSON Schema, as JSON or YAML. Without one, the answer is text.</source>
        <translation>סכמת JSON, כתובה ב־JSON או ב־YAML. בלעדיה התשובה היא טקסט.</translation>
    </message>
    <message>
        <source>Escalation</source>
        <translation>הסלמה</translation>
    </message>
    <message>
        <source>If the output meets the condition, a stronger model goes on with the same messages.</source>
        <translation>אם הפלט עומד בתנאי, מודל חזק יותר ממשיך עם אותן הודעות.</translation>
    </message>
    <message>
        <source>Escalate when</source>
        <translation>תנאי ההסלמה</translation>
    </message>
    <message>
        <source>Never. For example: status != ok</source>
        <translation>אף פעם. לדוגמה: status != ok</translation>
    </message>
    <message>
        <source>To the model</source>
        <translation>אל המודל</translation>
    </message>
    <message>
        <source>With the prompt</source>
        <translation>עם ההנחיה</translation>
    </message>
    <message>
        <source>Where alerts go</source>
        <translation>לאן נשלחות התראות</translation>
    </message>
    <message>
        <source>Webhook</source>
        <translation>Webhook</translation>
    </message>
    <message>
        <source>A Slack-compatible address, or $NAME of one in the key file</source>
        <translation>כתובת תואמת Slack, או ⁦$NAME⁩ של כתובת בקובץ המפתחות</translation>
    </message>
    <message>
        <source>Desktop notification</source>
        <translation>התראה בשולחן העבודה</translation>
    </message>
    <message>
        <source>When</source>
        <translation>מתי</translation>
    </message>
    <message>
        <source>On the condition</source>
        <translation>בתנאי</translation>
    </message>
    <message>
        <source>For example: action_needed, score &lt; 80, or always</source>
        <translation>לדוגמה: ⁦action_needed⁩, ⁦score &lt; 80⁩ או ⁦always⁩</translation>
    </message>
    <message>
        <source>With the message</source>
        <translation>עם ההודעה</translation>
    </message>
    <message>
        <source>The answer itself. {{name}} is a field of the output.</source>
        <translation>התשובה עצמה. ⁦{{name}}⁩ הוא שדה בפלט.</translation>
    </message>
    <message>
        <source>When the run fails</source>
        <translation>כשההרצה נכשלת</translation>
    </message>
    <message>
        <source>When the output cannot be parsed</source>
        <translation>כשאי אפשר לפענח את הפלט</translation>
    </message>
    <message>
        <source>Circuit breaker</source>
        <translation>מפסק ביטחון</translation>
    </message>
    <message>
        <source>Failures in a row</source>
        <translation>כשלים ברצף</translation>
    </message>
    <message>
        <source>Minutes to pause</source>
        <translation>דקות השהיה</translation>
    </message>
    <message>
        <source>&amp;Task</source>
        <translation>&amp;משימה</translation>
    </message>
    <message>
        <source>&amp;Agent</source>
        <translation>&amp;סוכן</translation>
    </message>
    <message>
        <source>&amp;Pre-checks</source>
        <translation>&amp;בדיקות מקדימות</translation>
    </message>
    <message>
        <source>Sta&amp;ges</source>
        <translation>ש&amp;לבים</translation>
    </message>
    <message>
        <source>&amp;Output</source>
        <translation>&amp;פלט</translation>
    </message>
    <message>
        <source>A&amp;lerts</source>
        <translation>&amp;התראות</translation>
    </message>
    <message>
        <source>Run the routine</source>
        <translation>הרצת השגרה</translation>
    </message>
    <message>
        <source>It needs these values for each run.</source>
        <translation>היא צריכה את הערכים האלה בכל הרצה.</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;הרצה</translation>
    </message>
    <message>
        <source>The routine&apos;s file</source>
        <translation>קובץ השגרה</translation>
    </message>
    <message>
        <source>Approve this routine?</source>
        <translation>לאשר את השגרה?</translation>
    </message>
    <message>
        <source>&amp;Approve exactly this content</source>
        <translation>&amp;אישור התוכן הזה בדיוק</translation>
    </message>
    <message>
        <source>Cannot make a check</source>
        <translation>לא ניתן ליצור בדיקה</translation>
    </message>
    <message>
        <source>Saved. Run it with: sadna-cli check %1</source>
        <translation>נשמר. להרצה: sadna-cli check %1</translation>
    </message>
    <message>
        <source>&amp;Routines…</source>
        <translation>&amp;שגרות…</translation>
    </message>
    <message>
        <source>Routines</source>
        <translation>שגרות</translation>
    </message>
    <message>
        <source>&amp;New routine…</source>
        <translation>שגרה &amp;חדשה…</translation>
    </message>
    <message>
        <source>Save as &amp;check…</source>
        <translation>שמירה &amp;כבדיקה…</translation>
    </message>
    <message>
        <source>Alert: %1</source>
        <translation>התראה: %1</translation>
    </message>
    <message>
        <source>No model was asked.</source>
        <translation>לא הייתה פנייה למודל.</translation>
    </message>
    <message>
        <source>Audit file: %1</source>
        <translation>קובץ ביקורת: ⁦%1⁩</translation>
    </message>
    <message>
        <source>Write “%1” as NAME=value.</source>
        <translation>יש לכתוב את &quot;%1&quot; בצורה NAME=value.</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>בדיקה חוזרת</translation>
    </message>
    <message>
        <source>Every command gets these.</source>
        <translation>כל פקודה מקבלת אותם.</translation>
    </message>
    <message>
        <source>Variables passed on</source>
        <translation>משתנים מועברים</translation>
    </message>
    <message>
        <source>Taken from Sadna&apos;s own environment.</source>
        <translation>נלקחים מהסביבה של Sadna עצמה.</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>ארגז חול</translation>
    </message>
    <message>
        <source>It holds commands to the allowed paths and domains.</source>
        <translation>הוא מגביל את הפקודות לנתיבים ולדומיינים המותרים.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>מתבצעת בדיקה…</translation>
    </message>
    <message>
        <source>Commands run with all your rights. They can read hidden files and reach any host.</source>
        <translation>הפקודות רצות עם כל ההרשאות שלך. הן יכולות לקרוא קבצים מוסתרים ולהגיע לכל מארח.</translation>
    </message>
    <message>
        <source>The sandbox works on this machine.</source>
        <translation>ארגז החול עובד במחשב הזה.</translation>
    </message>
    <message>
        <source>Allowed domains</source>
        <translation>דומיינים מותרים</translation>
    </message>
    <message>
        <source>Commands and WebFetch reach these without asking, and can send them whatever the agent can read.</source>
        <translation>פקודות ו־WebFetch מגיעים אליהם בלי לשאול, ויכולים לשלוח להם כל מה שהסוכן יכול לקרוא.</translation>
    </message>
    <message>
        <source>Private hosts</source>
        <translation>מארחים פרטיים</translation>
    </message>
    <message>
        <source>A host on this machine or your own network needs an entry here, even if its domain is allowed.</source>
        <translation>מארח במחשב הזה או ברשת שלך צריך להופיע כאן, גם אם הדומיין שלו מותר.</translation>
    </message>
    <message>
        <source>Allow the public package registries</source>
        <translation>התרת מאגרי החבילות הציבוריים</translation>
    </message>
    <message>
        <source>The agent may read and write it: it is %1.</source>
        <translation>לסוכן מותר לקרוא ולכתוב: הנתיב %1.</translation>
    </message>
    <message>
        <source>The agent may read it, and must ask before each edit: it is %1.</source>
        <translation>לסוכן מותר לקרוא, ועליו לשאול לפני כל עריכה: הנתיב %1.</translation>
    </message>
    <message>
        <source>The agent may read it, but not write it: it is %1.</source>
        <translation>לסוכן מותר לקרוא, אך לא לכתוב: הנתיב %1.</translation>
    </message>
    <message>
        <source>The agent may neither read nor write it: it is %1.</source>
        <translation>לסוכן אסור לקרוא או לכתוב: הנתיב %1.</translation>
    </message>
    <message>
        <source>It leads to %1.</source>
        <translation>הוא מוביל אל ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Hidden files</source>
        <translation>קבצים מוסתרים</translation>
    </message>
    <message>
        <source>Patterns as in .gitignore. One that begins with ! makes an exception.</source>
        <translation>תבניות כמו ב־⁦.gitignore⁩. תבנית שמתחילה בסימן ! מגדירה חריג.</translation>
    </message>
    <message>
        <source>Path to check</source>
        <translation>נתיב לבדיקה</translation>
    </message>
    <message>
        <source>Check a path</source>
        <translation>בדיקת נתיב</translation>
    </message>
    <message>
        <source>May the agent read or write it, and why?</source>
        <translation>האם מותר לסוכן לקרוא או לכתוב, ולמה?</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>אישור</translation>
    </message>
    <message>
        <source>Runs without asking, within the allowed paths.</source>
        <translation>רץ בלי לשאול, בתוך הנתיבים המותרים.</translation>
    </message>
    <message>
        <source>Asks in every mode, even if a rule allows it.</source>
        <translation>דורש אישור בכל מצב, גם אם כלל מתיר אותו.</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>דחייה</translation>
    </message>
    <message>
        <source>Refused, whatever else allows it.</source>
        <translation>נדחה, גם אם משהו אחר מתיר אותו.</translation>
    </message>
    <message>
        <source>write a whole number, such as 50</source>
        <translation>יש לכתוב מספר שלם, למשל 50</translation>
    </message>
    <message>
        <source>write a number of dollars, such as 2.50</source>
        <translation>יש לכתוב סכום בדולרים, למשל 2.50</translation>
    </message>
    <message>
        <source>Model and mode</source>
        <translation>מודל ומצב</translation>
    </message>
    <message>
        <source>For conversations in which you have not picked others.</source>
        <translation>ברירת המחדל לשיחות שבהן לא בחרת אחרת.</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>ספק</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>מצב</translation>
    </message>
    <message>
        <source>None</source>
        <translation>ללא</translation>
    </message>
    <message>
        <source>Extra instructions</source>
        <translation>הוראות נוספות</translation>
    </message>
    <message>
        <source>The agent gets these in every conversation of this project.</source>
        <translation>הסוכן מקבל אותן בכל שיחה בפרויקט הזה.</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>מגבלות</translation>
    </message>
    <message>
        <source>A run that meets one stops, and can be continued.</source>
        <translation>הרצה שמגיעה למגבלה נעצרת, ואפשר להמשיך אותה.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>ללא הגבלה</translation>
    </message>
    <message>
        <source>Turns per run</source>
        <translation>סבבים להרצה</translation>
    </message>
    <message>
        <source>Tokens per reply</source>
        <translation>טוקנים לתשובה</translation>
    </message>
    <message>
        <source>As suits the model</source>
        <translation>בהתאם למודל</translation>
    </message>
    <message>
        <source>Seconds per run</source>
        <translation>שניות להרצה</translation>
    </message>
    <message>
        <source>Dollars per run</source>
        <translation>דולרים להרצה</translation>
    </message>
    <message>
        <source>Dollars per conversation</source>
        <translation>דולרים לשיחה</translation>
    </message>
    <message>
        <source>Failed steps in a row</source>
        <translation>צעדים כושלים ברצף</translation>
    </message>
    <message>
        <source>The default one</source>
        <translation>ברירת המחדל</translation>
    </message>
    <message>
        <source>Plan only</source>
        <translation>תכנון בלבד</translation>
    </message>
    <message>
        <source>reads, and changes nothing</source>
        <translation>קורא ואינו משנה דבר</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>לשאול קודם</translation>
    </message>
    <message>
        <source>asks before edits and most commands</source>
        <translation>שואל לפני עריכות ולפני רוב הפקודות</translation>
    </message>
    <message>
        <source>Accept edits</source>
        <translation>קבלת עריכות</translation>
    </message>
    <message>
        <source>edits and runs sandboxed commands freely</source>
        <translation>עורך ומריץ פקודות בארגז החול בלי לשאול</translation>
    </message>
    <message>
        <source>Bypass</source>
        <translation>עקיפה</translation>
    </message>
    <message>
        <source>also uses new sites and external tools freely</source>
        <translation>משתמש גם באתרים חדשים ובכלים חיצוניים בלי לשאול</translation>
    </message>
    <message>
        <source>Default effort</source>
        <translation>מאמץ רגיל</translation>
    </message>
    <message>
        <source>Low effort</source>
        <translation>מאמץ נמוך</translation>
    </message>
    <message>
        <source>Medium effort</source>
        <translation>מאמץ בינוני</translation>
    </message>
    <message>
        <source>High effort</source>
        <translation>מאמץ גבוה</translation>
    </message>
    <message>
        <source>Very high effort</source>
        <translation>מאמץ גבוה מאוד</translation>
    </message>
    <message>
        <source>Maximum effort</source>
        <translation>מאמץ מרבי</translation>
    </message>
    <message>
        <source>Project &amp;settings…</source>
        <translation>&amp;הגדרות הפרויקט…</translation>
    </message>
    <message>
        <source>Allow the public package &amp;registries</source>
        <translation>התרת &amp;מאגרי החבילות הציבוריים</translation>
    </message>
    <message>
        <source>&amp;Background commands…</source>
        <translation>&amp;פקודות ברקע…</translation>
    </message>
    <message>
        <source>&amp;Forward or open the server&apos;s port</source>
        <translation>העברה &amp;או פתיחה של פורט השרת</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translation>הגדרות הפרויקט</translation>
    </message>
    <message>
        <source>Cannot save the settings</source>
        <translation>לא ניתן לשמור את ההגדרות</translation>
    </message>
    <message>
        <source>The package registries are allowed. They are listed in Project settings, under Network.</source>
        <translation>מאגרי החבילות מותרים. הם מופיעים בהגדרות הפרויקט, בדף &quot;רשת&quot;.</translation>
    </message>
    <message>
        <source>A call to a tool without a tick is refused. Bash can do what the file tools do: to keep files safe, use Paths.</source>
        <translation>קריאה לכלי שאינו מסומן נדחית. Bash יכול לעשות כל מה שכלי הקבצים עושים: להגנה על קבצים יש להשתמש בדף &quot;נתיבים&quot;.</translation>
    </message>
    <message>
        <source>%1 needs your approval.</source>
        <translation>נדרש אישורך עבור %1.</translation>
    </message>
    <message>
        <source>The agent has a question for you.</source>
        <translation>לסוכן יש שאלה אליך.</translation>
    </message>
    <message>
        <source>The agent has finished.</source>
        <translation>הסוכן סיים.</translation>
    </message>
    <message>
        <source>The agent stopped before it had finished.</source>
        <translation>הסוכן נעצר לפני שסיים.</translation>
    </message>
    <message>
        <source>Desktop &amp;notifications</source>
        <translation>התראות &amp;בשולחן העבודה</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>הנתיב ⁦%1⁩ %2.</translation>
    </message>
    <message>
        <source>The project has no file %1.</source>
        <translation>אין בפרויקט קובץ ⁦%1⁩.</translation>
    </message>
    <message>
        <source>Several files are named %1.</source>
        <translation>יש כמה קבצים בשם %1.</translation>
    </message>
    <message>
        <source>An exported conversation opens no files.</source>
        <translation>אי אפשר לפתוח קבצים משיחה שיוצאה.</translation>
    </message>
    <message>
        <source>Run a command</source>
        <translation>הרצת פקודה</translation>
    </message>
    <message>
        <source>Run a &amp;command…</source>
        <translation>&amp;הרצת פקודה…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;קיצורי מקלדת</translation>
    </message>
    <message>
        <source>Run the scripted &amp;demo</source>
        <translation>ה&amp;רצת ההדגמה המתוסרטת</translation>
    </message>
    <message>
        <source>&amp;About Sadna</source>
        <translation>&amp;על אודות Sadna</translation>
    </message>
    <message>
        <source>About Sadna</source>
        <translation>על אודות Sadna</translation>
    </message>
    <message>
        <source>Sadna %1, a desktop workbench for coding agents.
It runs on Qt %2.</source>
        <translation>‏Sadna %1, סביבת עבודה שולחנית לסוכני קוד.
פועלת על Qt %2.</translation>
    </message>
    <message>
        <source>Open a project folder</source>
        <translation>פתיחת תיקיית פרויקט</translation>
    </message>
    <message>
        <source>Open a recent project</source>
        <translation>פתיחת פרויקט מהאחרונים</translation>
    </message>
    <message>
        <source>No projects yet. Choose one with File &gt; Open folder.</source>
        <translation>עדיין אין פרויקטים. אפשר לבחור אחד דרך קובץ &gt; פתיחת תיקייה.</translation>
    </message>
    <message>
        <source>&amp;Open folder…</source>
        <translation>&amp;פתיחת תיקייה…</translation>
    </message>
    <message>
        <source>Open a &amp;recent project…</source>
        <translation>פרויקטים &amp;אחרונים…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>פתיחת תיקייה…</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;ערכת נושא</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>לפי ה&amp;מערכת</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;בהירה</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;כהה</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;הגדלה</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>ה&amp;קטנה</translation>
    </message>
    <message>
        <source>Normal si&amp;ze</source>
        <translation>&amp;גודל רגיל</translation>
    </message>
    <message>
        <source>&amp;Enlarge the changes</source>
        <translation>ה&amp;רחבת השינויים</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>&amp;איפוס הפריסה</translation>
    </message>
    <message>
        <source>S&amp;pending</source>
        <translation>ה&amp;וצאות</translation>
    </message>
    <message>
        <source>Export the spending…</source>
        <translation>ייצוא ההוצאות…</translation>
    </message>
    <message>
        <source>Spending</source>
        <translation>הוצאות</translation>
    </message>
    <message>
        <source>Export the spending</source>
        <translation>ייצוא ההוצאות</translation>
    </message>
    <message>
        <source>spending</source>
        <translation>הוצאות</translation>
    </message>
    <message numerus="yes">
        <source>%Ln request(s) · %1 tokens</source>
        <translation>
            <numerusform>בקשה אחת · %1 טוקנים</numerusform>
            <numerusform>%Ln בקשות · %1 טוקנים</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 דק׳ %2 שנ׳</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 שע׳ %2 דק׳</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <translation>%1M</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>בתור</translation>
    </message>
    <message>
        <source>Waiting for you</source>
        <translation>בהמתנה לך</translation>
    </message>
    <message>
        <source>No input.</source>
        <translation>אין קלט.</translation>
    </message>
    <message>
        <source>Cache read</source>
        <translation>קריאה מהמטמון</translation>
    </message>
    <message>
        <source>Cache write</source>
        <translation>כתיבה למטמון</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>פלט</translation>
    </message>
    <message>
        <source>of which thinking</source>
        <translation>מתוכו חשיבה</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>עלות</translation>
    </message>
    <message>
        <source>No reply yet.</source>
        <translation>עדיין אין תשובה.</translation>
    </message>
    <message>
        <source>No result yet.</source>
        <translation>עדיין אין תוצאה.</translation>
    </message>
    <message>
        <source>An image (%1)</source>
        <translation>תמונה (%1)</translation>
    </message>
    <message>
        <source>The result is empty.</source>
        <translation>התוצאה ריקה.</translation>
    </message>
    <message>
        <source>created</source>
        <translation>נוצר</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>שונה</translation>
    </message>
    <message>
        <source>deleted</source>
        <translation>נמחק</translation>
    </message>
    <message>
        <source>No file changes were recorded for this call.</source>
        <translation>לא נרשמו שינויים בקבצים בקריאה הזו.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>עבור</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>סיבה</translation>
    </message>
    <message>
        <source>Granted</source>
        <translation>אושר</translation>
    </message>
    <message>
        <source>waiting for you</source>
        <translation>בהמתנה לך</translation>
    </message>
    <message>
        <source>The call has not come to a decision.</source>
        <translation>עדיין אין החלטה על הקריאה.</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>שימוש</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>תשובה</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>סיכום</translation>
    </message>
    <message>
        <source>%1 in · %2 out</source>
        <translation>קלט %1 · פלט %2</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>בהמתנה</translation>
    </message>
    <message>
        <source>allowed by the project&apos;s paths</source>
        <translation>אושר לפי נתיבי הפרויקט</translation>
    </message>
    <message>
        <source>denied by the project&apos;s paths</source>
        <translation>נדחה לפי נתיבי הפרויקט</translation>
    </message>
    <message>
        <source>allowed by a rule</source>
        <translation>אושר לפי כלל</translation>
    </message>
    <message>
        <source>denied by a rule</source>
        <translation>נדחה לפי כלל</translation>
    </message>
    <message>
        <source>allowed by the mode</source>
        <translation>אושר לפי המצב</translation>
    </message>
    <message>
        <source>denied by the mode</source>
        <translation>נדחה לפי המצב</translation>
    </message>
    <message>
        <source>allowed by you</source>
        <translation>אושר על ידך</translation>
    </message>
    <message>
        <source>denied by you</source>
        <translation>נדחה על ידך</translation>
    </message>
    <message>
        <source>denied, with nobody to ask</source>
        <translation>נדחה, כי לא היה את מי לשאול</translation>
    </message>
    <message>
        <source>waited %1</source>
        <translation>המתנה של %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 for %n request(s)</source>
        <translation>
            <numerusform>%1 עבור בקשה אחת</numerusform>
            <numerusform>%1 עבור %n בקשות</numerusform>
        </translation>
    </message>
    <message>
        <source>An attachment</source>
        <translation>קובץ מצורף</translation>
    </message>
    <message>
        <source>Earlier turns were summarised: %1 tokens became about %2</source>
        <translation>הסבבים הקודמים סוכמו: %1 טוקנים הפכו לכ־%2</translation>
    </message>
    <message>
        <source>The conversation was rewound</source>
        <translation>השיחה הוחזרה לאחור</translation>
    </message>
    <message numerus="yes">
        <source>%Ln prompt(s)</source>
        <translation>
            <numerusform>הנחיה אחת</numerusform>
            <numerusform>%Ln הנחיות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reply(s)</source>
        <translation>
            <numerusform>תשובה אחת</numerusform>
            <numerusform>%Ln תשובות</numerusform>
        </translation>
    </message>
    <message>
        <source>what was rewound comes back</source>
        <translation>מה שהוחזר לאחור ישוב</translation>
    </message>
    <message>
        <source>what was rewound comes back, in place of %1</source>
        <translation>מה שהוחזר לאחור ישוב, במקום %1</translation>
    </message>
    <message>
        <source>the agent forgets %1</source>
        <translation>הסוכן ישכח %1</translation>
    </message>
    <message>
        <source>Done. Edit &gt; Take back the last undo reverses it.</source>
        <translation>בוצע. אפשר להתחרט דרך עריכה &gt; חזרה מהביטול האחרון.</translation>
    </message>
    <message>
        <source>There is nothing to take back here.</source>
        <translation>אין כאן מה לבטל.</translation>
    </message>
    <message>
        <source>An undo can be taken back.</source>
        <translation>אפשר לחזור מביטול.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>שחזור</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>שחזור ⁦%1⁩</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be written:</source>
        <translation>
            <numerusform>לא ניתן היה לכתוב קובץ אחד:</numerusform>
            <numerusform>לא ניתן היה לכתוב %Ln קבצים:</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all of it was done</source>
        <translation>לא הכול בוצע</translation>
    </message>
    <message>
        <source>&amp;Undo the last prompt…</source>
        <translation>ב&amp;יטול ההנחיה האחרונה…</translation>
    </message>
    <message>
        <source>Undo all changes to &amp;files…</source>
        <translation>ביטול &amp;כל השינויים בקבצים…</translation>
    </message>
    <message>
        <source>&amp;Take back the last undo…</source>
        <translation>חזרה &amp;מהביטול האחרון…</translation>
    </message>
    <message>
        <source>&amp;Rewind to here…</source>
        <translation>החזרה &amp;לאחור עד כאן…</translation>
    </message>
    <message>
        <source>&amp;Edit this prompt and go again…</source>
        <translation>עריכת ההנחיה &amp;והרצה מחדש…</translation>
    </message>
    <message>
        <source>For&amp;k from here</source>
        <translation>&amp;פיצול מכאן</translation>
    </message>
    <message>
        <source>Rewind to here…</source>
        <translation>החזרה לאחור עד כאן…</translation>
    </message>
    <message>
        <source>Rewind</source>
        <translation>החזרה לאחור</translation>
    </message>
    <message>
        <source>Rewind to before “%1”</source>
        <translation>החזרה אל לפני &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the model&apos;s reply</source>
        <translation>תשובת המודל</translation>
    </message>
    <message>
        <source>Rewind to just after step %L1: %2</source>
        <translation>החזרה אל מיד אחרי צעד %L1: %2</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ביטול השינויים</translation>
    </message>
    <message>
        <source>Undo all that this conversation did to files</source>
        <translation>ביטול כל מה שהשיחה הזו עשתה לקבצים</translation>
    </message>
    <message>
        <source>Take back the last undo</source>
        <translation>חזרה מהביטול האחרון</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>חזרה מהביטול</translation>
    </message>
    <message>
        <source>Edit a prompt</source>
        <translation>עריכת הנחיה</translation>
    </message>
    <message>
        <source>Rewind to before “%1”, and edit it</source>
        <translation>החזרה אל לפני &quot;%1&quot;, ועריכת ההנחיה</translation>
    </message>
    <message>
        <source>Rewind and edit</source>
        <translation>החזרה ועריכה</translation>
    </message>
    <message>
        <source>Cannot fork it</source>
        <translation>הפיצול נכשל</translation>
    </message>
    <message>
        <source>New conversation in a &amp;worktree</source>
        <translation>שיחה &amp;חדשה בעץ עבודה</translation>
    </message>
    <message>
        <source>&amp;Apply the worktree to the project…</source>
        <translation>&amp;החלת עץ העבודה על הפרויקט…</translation>
    </message>
    <message>
        <source>Remove the &amp;worktree…</source>
        <translation>הסרת &amp;עץ העבודה…</translation>
    </message>
    <message>
        <source>Apply worktree…</source>
        <translation>החלת עץ העבודה…</translation>
    </message>
    <message>
        <source>Worktree</source>
        <translation>עץ עבודה</translation>
    </message>
    <message>
        <source>Making a worktree…</source>
        <translation>עץ העבודה נוצר…</translation>
    </message>
    <message>
        <source>This conversation works on the branch %1, from your last commit.</source>
        <translation>השיחה הזו עובדת בענף %1, מהקומיט האחרון שלך.</translation>
    </message>
    <message>
        <source>%1 already has all of the worktree&apos;s changes.</source>
        <translation>ב־⁦%1⁩ כבר יש את כל השינויים של עץ העבודה.</translation>
    </message>
    <message>
        <source>Apply the worktree</source>
        <translation>החלת עץ העבודה</translation>
    </message>
    <message>
        <source>Apply the worktree&apos;s changes to %1</source>
        <translation>החלת השינויים של עץ העבודה על ⁦%1⁩</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>החלה</translation>
    </message>
    <message>
        <source>They arrive as uncommitted changes, merged with your own. Files that git ignores are left out. The worktree stays, and you can apply it again.</source>
        <translation>הם יגיעו כשינויים ללא קומיט, ממוזגים עם שלך. קבצים ש־git מתעלם מהם יושמטו. עץ העבודה יישאר, ואפשר להחיל אותו שוב.</translation>
    </message>
    <message numerus="yes">
        <source>You applied %Ln file(s) to %1.</source>
        <translation>
            <numerusform>קובץ אחד הוחל על ⁦%1⁩.</numerusform>
            <numerusform>%Ln קבצים הוחלו על ⁦%1⁩.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has all of its changes.</source>
        <translation>כל השינויים שלו נמצאים בפרויקט.</translation>
    </message>
    <message>
        <source>Work may be lost for good. %1</source>
        <translation>עבודה עלולה לאבוד לצמיתות. %1</translation>
    </message>
    <message>
        <source>Remove the worktree?</source>
        <translation>להסיר את עץ העבודה?</translation>
    </message>
    <message>
        <source>Its conversations can still be read, but not carried on.</source>
        <translation>יהיה אפשר לקרוא את השיחות שלו, אך לא להמשיך אותן.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
    <message>
        <source>Remove and lose it</source>
        <translation>הסרה וויתור על העבודה</translation>
    </message>
    <message>
        <source>The worktree is removed.</source>
        <translation>עץ העבודה הוסר.</translation>
    </message>
    <message>
        <source>The server does not say how many tokens it used, so a dollar budget cannot be kept. Remove the budget to go on.</source>
        <translation>השרת לא מדווח בכמה טוקנים השתמש, ולכן אי אפשר לעמוד בתקציב דולרי. כדי להמשיך יש להסיר את התקציב.</translation>
    </message>
    <message>
        <source>line %1 is not like “name: value”</source>
        <translation>שורה %1 אינה בצורה &quot;name: value&quot;</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;שפה</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>שפה</translation>
    </message>
    <message>
        <source>The language changes when you next start Sadna.</source>
        <translation>השפה תשתנה בהפעלה הבאה של Sadna.</translation>
    </message>
    <message>
        <source>a variable such as {{%1}} is not filled in here</source>
        <translation>משתנה כמו {{%1}} לא ממולא כאן</translation>
    </message>
    <message>
        <source>a variable has no value inside single quotes. Put it outside them</source>
        <translation>למשתנה אין ערך בתוך מירכאות בודדות. יש לשים אותו מחוץ להן</translation>
    </message>
    <message>
        <source>%1 is not one of your own routines, and this content is not approved. Read it with: sadna-cli routine show %2</source>
        <translation>השגרה %1 אינה שלך, והתוכן הזה לא אושר. לקריאה: sadna-cli routine show %2</translation>
    </message>
    <message>
        <source>Sadna: an earlier run of %1 crashed</source>
        <translation>Sadna: הרצה קודמת של %1 קרסה</translation>
    </message>
    <message>
        <source>A pre-check could not be carried out, so there may be work left undone.</source>
        <translation>לא ניתן היה לבצע בדיקה מקדימה, ולכן ייתכן שנשארה עבודה שלא נעשתה.</translation>
    </message>
    <message>
        <source>In the sandbox, localhost has only the servers that this conversation started. The user can add one of their own with its port, such as localhost:8080, as a private host in Project settings, under Network, or with --allowed-domain.</source>
        <translation>בארגז החול, ב־localhost יש רק שרתים שהשיחה הזו הפעילה. אפשר להוסיף שרת אחר עם הפורט שלו, למשל localhost:8080, כמארח פרטי בהגדרות הפרויקט, בדף &quot;רשת&quot;, או עם --allowed-domain.</translation>
    </message>
    <message>
        <source>A command made new folders with settings that other programs run: %1. They stay, and commands can change them. Look at them before opening those folders in an editor or committing there.</source>
        <translation>פקודה יצרה תיקיות חדשות עם הגדרות שתוכניות אחרות מריצות: %1. הן נשארות, ופקודות יכולות לשנות אותן. יש לבדוק אותן לפני פתיחת התיקיות בעורך או ביצוע קומיט בהן.</translation>
    </message>
    <message numerus="yes">
        <source>The changes to %n file(s) cannot be undone, as they have no snapshot: %1. A file gets none if it is unreadable, larger than %2 MB, or beyond %3 MB for the project, if it was ignored, or if its name is not UTF-8.</source>
        <translation>
            <numerusform>אי אפשר לבטל את השינויים בקובץ אחד, כי אין לו תמונת מצב: %1. קובץ לא מקבל תמונת מצב אם אינו קריא, אם הוא גדול מ־%2 מ״ב או מעבר ל־%3 מ״ב לפרויקט, אם git התעלם ממנו, או אם שמו אינו UTF-8.</numerusform>
            <numerusform>אי אפשר לבטל את השינויים ב־%n קבצים, כי אין להם תמונת מצב: %1. קובץ לא מקבל תמונת מצב אם אינו קריא, אם הוא גדול מ־%2 מ״ב או מעבר ל־%3 מ״ב לפרויקט, אם git התעלם ממנו, או אם שמו אינו UTF-8.</numerusform>
        </translation>
    </message>
    <message>
        <source>it changed while a command ran, so the change or the content may be yours</source>
        <translation>הוא השתנה בזמן שפקודה רצה, ולכן ייתכן שהשינוי או התוכן שלך</translation>
    </message>
    <message>
        <source>it has no snapshot, as %1</source>
        <translation>אין לו תמונת מצב, כי %1</translation>
    </message>
    <message>
        <source>it is gone and has no snapshot, as %1</source>
        <translation>הוא נעלם ואין לו תמונת מצב, כי %1</translation>
    </message>
    <message>
        <source>its name is not UTF-8</source>
        <translation>שמו אינו UTF-8</translation>
    </message>
    <message>
        <source>it was too large, unreadable or ignored</source>
        <translation>הוא היה גדול מדי, לא קריא, או ש־git התעלם ממנו</translation>
    </message>
    <message>
        <source>it may be the only copy of something that has no snapshot</source>
        <translation>ייתכן שהוא העותק היחיד של משהו שאין לו תמונת מצב</translation>
    </message>
    <message>
        <source>it may hold the only copy of what was in %1</source>
        <translation>ייתכן שיש בו את העותק היחיד של מה שהיה ב־%1</translation>
    </message>
    <message>
        <source>Undo covers the agent&apos;s edits, and what its commands did to files in the allowed paths. It does not cover what commands did to ignored files that they do not name, files hidden from the agent, files over %1 MB, commits and anything else in .git, or anything outside, such as a database or a push.</source>
        <translation>הביטול מכסה את העריכות של הסוכן, ואת מה שהפקודות שלו עשו לקבצים בנתיבים המותרים. הוא לא מכסה את מה שפקודות עשו לקבצים ש־git מתעלם מהם ושלא צוינו בהן, לקבצים המוסתרים מהסוכן, לקבצים מעל %1 מ״ב, לקומיטים ולכל דבר אחר בתיקיית git, או לכל דבר חיצוני, כמו מסד נתונים או push.</translation>
    </message>
    <message>
        <source>That is not the hash of what %1 says now. Read it with: sadna-cli routine show %2</source>
        <translation>זה אינו הגיבוב של התוכן הנוכחי של %1. לקריאה: sadna-cli routine show %2</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>דילוג</translation>
    </message>
    <message>
        <source>Also take back changes that may be yours, or may hold the only copy of something.</source>
        <translation>ביטול גם של שינויים שאולי הם שלך, או שאולי מכילים את העותק היחיד של משהו.</translation>
    </message>
    <message>
        <source>%1 is neither in the check&apos;s own project nor in the current folder</source>
        <translation>הנתיב %1 לא נמצא בפרויקט של הבדיקה ולא בתיקייה הנוכחית</translation>
    </message>
    <message>
        <source>The project folder %1 does not exist. If it was moved or unmounted, put it back and carry on.</source>
        <translation>תיקיית הפרויקט %1 לא קיימת. אם היא הועברה או נותקה, יש להחזיר אותה ולהמשיך.</translation>
    </message>
    <message>
        <source>Press Tab to answer</source>
        <translation>למענה יש להקיש Tab</translation>
    </message>
    <message>
        <source>A routine of your own</source>
        <translation>שגרה משלך</translation>
    </message>
    <message>
        <source>Clean the CSV files in inbox, quarantine the hopeless ones, and write a report</source>
        <translation>ניקוי קובצי ה־CSV שבתיקייה inbox, בידוד אלה שאי אפשר לתקן וכתיבת דוח</translation>
    </message>
    <message>
        <source>Watch a service&apos;s health and its log, and alert only for a real problem</source>
        <translation>מעקב אחר תקינות השירות והיומן שלו, עם התראה רק על בעיה אמיתית</translation>
    </message>
    <message>
        <source>Review what a branch changes for security faults</source>
        <translation>חיפוש ליקויי אבטחה בשינויים של ענף</translation>
    </message>
    <message>
        <source>Write ONBOARDING.md, a guide for a developer&apos;s first day in this codebase</source>
        <translation>כתיבת ONBOARDING.md, מדריך ליום הראשון בפרויקט הזה</translation>
    </message>
    <message>
        <source>Turn free text into JSON that matches a schema</source>
        <translation>המרת טקסט חופשי ל־JSON לפי סכמה</translation>
    </message>
    <message>
        <source>Hands a task to a subagent</source>
        <translation>מעביר משימה לסוכן משנה</translation>
    </message>
    <message>
        <source>Asks you a question</source>
        <translation>שואל אותך שאלה</translation>
    </message>
    <message>
        <source>Runs a command</source>
        <translation>מריץ פקודה</translation>
    </message>
    <message>
        <source>Reads the output of a background command</source>
        <translation>קורא את הפלט של פקודה שרצה ברקע</translation>
    </message>
    <message>
        <source>Changes part of a file</source>
        <translation>משנה חלק מקובץ</translation>
    </message>
    <message>
        <source>Asks you to approve a plan</source>
        <translation>מבקש את אישורך לתוכנית</translation>
    </message>
    <message>
        <source>Finds files by name</source>
        <translation>מוצא קבצים לפי שם</translation>
    </message>
    <message>
        <source>Searches the text of files</source>
        <translation>מחפש טקסט בתוך קבצים</translation>
    </message>
    <message>
        <source>Stops a background command</source>
        <translation>עוצר פקודה שרצה ברקע</translation>
    </message>
    <message>
        <source>Changes a cell of a Jupyter notebook</source>
        <translation>משנה תא במחברת Jupyter</translation>
    </message>
    <message>
        <source>Reads a file, an image or a PDF</source>
        <translation>קורא קובץ, תמונה או PDF</translation>
    </message>
    <message>
        <source>Loads a skill&apos;s instructions</source>
        <translation>טוען את ההוראות של מיומנות</translation>
    </message>
    <message>
        <source>Keeps the agent&apos;s checklist</source>
        <translation>מנהל את רשימת המשימות של הסוכן</translation>
    </message>
    <message>
        <source>Looks up an MCP tool, when there are many</source>
        <translation>מאתר כלי MCP, כשיש הרבה כלים</translation>
    </message>
    <message>
        <source>Calls an MCP tool that it has looked up</source>
        <translation>מפעיל כלי MCP שאותר</translation>
    </message>
    <message>
        <source>Reads a web page</source>
        <translation>קורא דף אינטרנט</translation>
    </message>
    <message>
        <source>Searches the web</source>
        <translation>מחפש באינטרנט</translation>
    </message>
    <message>
        <source>Creates or replaces a file</source>
        <translation>יוצר קובץ או מחליף אותו</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>ניקוי</translation>
    </message>
    <message>
        <source>Events are missing: it has %1 of %2.</source>
        <translation>חסרים אירועים: יש %1 מתוך %2.</translation>
    </message>
    <message>
        <source>The file is damaged and has been left as it is. Close Sadna, then restore the file from a backup, or move it away to start a new one.</source>
        <translation>הקובץ פגום, והוא הושאר כפי שהוא. יש לסגור את Sadna ולשחזר את הקובץ מגיבוי, או להעביר אותו למקום אחר כדי להתחיל מחדש.</translation>
    </message>
    <message>
        <source>%1 has tables but no format number: it is damaged, or another program&apos;s. Restore it from a backup, or move it away to start a new one.</source>
        <translation>בקובץ %1 יש טבלאות אך אין מספר גרסה: הוא פגום, או שייך לתוכנית אחרת. יש לשחזר אותו מגיבוי, או להעביר אותו למקום אחר כדי להתחיל מחדש.</translation>
    </message>
    <message>
        <source>The store has been replaced by an older one. Start Sadna again.</source>
        <translation>מאגר השיחות הוחלף בעותק ישן יותר. יש להפעיל את Sadna מחדש.</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>&amp;שליחה</translation>
    </message>
    <message>
        <source>Send after this r&amp;un</source>
        <translation>שליחה &amp;אחרי ההרצה הזו</translation>
    </message>
    <message>
        <source>Edit the last waiting &amp;message</source>
        <translation>&amp;עריכת ההודעה הממתינה האחרונה</translation>
    </message>
    <message>
        <source>Attach &amp;files…</source>
        <translation>צירוף &amp;קבצים…</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>עצ&amp;ירה</translation>
    </message>
    <message>
        <source>Continue or retry the run</source>
        <translation>המשך ההרצה או ניסיון חוזר</translation>
    </message>
    <message>
        <source>Choose the model…</source>
        <translation>בחירת המודל…</translation>
    </message>
    <message>
        <source>Choose the effort…</source>
        <translation>בחירת המאמץ…</translation>
    </message>
    <message>
        <source>Choose the permission mode…</source>
        <translation>בחירת מצב ההרשאות…</translation>
    </message>
    <message>
        <source>&amp;Allow</source>
        <translation>איש&amp;ור</translation>
    </message>
    <message>
        <source>Allow in this conversation</source>
        <translation>אישור בשיחה זו</translation>
    </message>
    <message>
        <source>Always allow in this project</source>
        <translation>אישור קבוע בפרויקט</translation>
    </message>
    <message>
        <source>&amp;Deny</source>
        <translation>&amp;דחייה</translation>
    </message>
    <message>
        <source>Go to the &amp;question</source>
        <translation>&amp;מעבר לשאלה</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;העתקה</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;בחירת הכול</translation>
    </message>
    <message>
        <source>Copy the last &amp;reply</source>
        <translation>ה&amp;עתקת התשובה האחרונה</translation>
    </message>
    <message>
        <source>&amp;Find in the conversation</source>
        <translation>&amp;חיפוש בשיחה</translation>
    </message>
    <message>
        <source>Find &amp;earlier</source>
        <translation>חיפוש &amp;אחורה</translation>
    </message>
    <message>
        <source>Find &amp;later</source>
        <translation>חיפוש &amp;קדימה</translation>
    </message>
    <message>
        <source>&amp;Jump to latest</source>
        <translation>קפיצה ל&amp;סוף</translation>
    </message>
    <message>
        <source>Go to the &amp;prompt</source>
        <translation>מעב&amp;ר להנחיה</translation>
    </message>
    <message>
        <source>Go to the c&amp;hat</source>
        <translation>מעבר לצ׳א&amp;ט</translation>
    </message>
    <message>
        <source>The sandbox is off, so it has all your rights.</source>
        <translation>ארגז החול כבוי, ולכן יש לה את כל ההרשאות שלך.</translation>
    </message>
    <message>
        <source>Sandboxed, with network.</source>
        <translation>בארגז חול, עם רשת.</translation>
    </message>
    <message>
        <source>Sandboxed, with network to the allowed sites.</source>
        <translation>בארגז חול, עם גישה לאתרים המותרים.</translation>
    </message>
    <message>
        <source>Sandboxed, no network.</source>
        <translation>בארגז חול, בלי רשת.</translation>
    </message>
    <message>
        <source>Taking it back…</source>
        <translation>מתבצע ביטול…</translation>
    </message>
    <message>
        <source>Working out what would change…</source>
        <translation>מתבצע חישוב של מה שישתנה…</translation>
    </message>
    <message>
        <source>Sadna: a run of %1 was skipped</source>
        <translation>Sadna: הרצה של %1 לא בוצעה</translation>
    </message>
    <message>
        <source>Not scheduled. %1</source>
        <translation>השגרה לא תוזמנה. %1</translation>
    </message>
    <message>
        <source>The answer to %1 has more than %L2 items, %L3 pages or %4 MB.</source>
        <translation>בתשובה ל־%1 יש יותר מ־%L2 פריטים, %L3 עמודים או %4 מ״ב.</translation>
    </message>
    <message>
        <source>The server sent more than %L1 requests in %2 s.</source>
        <translation>השרת שלח יותר מ־%L1 בקשות בתוך %2 שניות.</translation>
    </message>
    <message>
        <source>The server&apos;s result is of the unknown type “%1”.</source>
        <translation>התוצאה של השרת היא מסוג לא מוכר: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>“grant” must be authorization_code or client_credentials</source>
        <translation>השדה &quot;grant&quot; חייב להיות authorization_code או client_credentials</translation>
    </message>
    <message>
        <source>The server “%1” needs a client id and its secret for the grant client_credentials.</source>
        <translation>השרת &quot;%1&quot; צריך מזהה לקוח ואת הסוד שלו להרשאה מסוג client_credentials.</translation>
    </message>
    <message>
        <source>it has an x-mcp-header on something that is not a parameter</source>
        <translation>יש בו x-mcp-header על משהו שאינו פרמטר</translation>
    </message>
    <message>
        <source>If the server takes a key, add that as a header.</source>
        <translation>אם השרת מקבל מפתח, יש להוסיף אותו ככותרת.</translation>
    </message>
    <message>
        <source>The server sent JSON with more than %L1 values.</source>
        <translation>השרת שלח JSON עם יותר מ־%L1 ערכים.</translation>
    </message>
    <message>
        <source>Cannot write to standard output, so what was printed is incomplete.</source>
        <translation>לא ניתן לכתוב לפלט הסטנדרטי, ולכן מה שהודפס אינו שלם.</translation>
    </message>
    <message>
        <source>The title and the id are not covered.</source>
        <translation>הכותרת והמזהה אינם מכוסים.</translation>
    </message>
    <message>
        <source>“%1” was added to the file: no export has it.</source>
        <translation>&quot;%1&quot; נוסף לקובץ: הוא אינו מופיע בשום ייצוא.</translation>
    </message>
    <message>
        <source>Something was added to the file: an object in it has the same key twice.</source>
        <translation>משהו נוסף לקובץ: באחד האובייקטים שבו אותו מפתח מופיע פעמיים.</translation>
    </message>
    <message>
        <source>its last line, %1, is cut off; delete that line to import the rest</source>
        <translation>השורה האחרונה שלו, %1, קטועה; יש למחוק אותה כדי לייבא את השאר</translation>
    </message>
    <message>
        <source>It is the expected head, so no event has changed since that was noted.</source>
        <translation>זהו הראש הצפוי, ולכן אף אירוע לא השתנה מאז שנרשם.</translation>
    </message>
    <message>
        <source>Discard the comments?</source>
        <translation>למחוק את ההערות?</translation>
    </message>
    <message>
        <source>Your comments have not been sent, and cannot be brought back.</source>
        <translation>ההערות שלך לא נשלחו, ולא יהיה אפשר לשחזר אותן.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>The model is now %1.</source>
        <translation>המודל הוא כעת %1.</translation>
    </message>
    <message>
        <source>The sandbox is off from here on.</source>
        <translation>מכאן והלאה ארגז החול כבוי.</translation>
    </message>
    <message>
        <source>The sandbox is on again.</source>
        <translation>ארגז החול פועל שוב.</translation>
    </message>
    <message>
        <source>renamed %1 to</source>
        <translation>השם %1 שונה אל</translation>
    </message>
    <message>
        <source>Earlier turns were summarised to make room</source>
        <translation>הסבבים הקודמים סוכמו כדי לפנות מקום</translation>
    </message>
    <message>
        <source>That has been taken back already.</source>
        <translation>השינוי הזה כבר בוטל.</translation>
    </message>
</context>
<context>
    <name>sadna::TrailBanner</name>
    <message>
        <source>Paste the head hash that was kept elsewhere</source>
        <translation>כאן מדביקים את גיבוב הראש שנשמר במקום אחר</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>ייבוא…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>ראש</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>צפוי</translation>
    </message>
    <message>
        <source>Altered trail</source>
        <translation>היומן שונה</translation>
    </message>
    <message>
        <source>Events shown: %L1 of %L2.</source>
        <translation>אירועים מוצגים: %L1 מתוך %L2.</translation>
    </message>
    <message>
        <source>Not the expected trail</source>
        <translation>זה לא היומן הצפוי</translation>
    </message>
    <message>
        <source>Verified trail</source>
        <translation>היומן מאומת</translation>
    </message>
    <message>
        <source>It has the expected head, so none of its %L1 events has changed.</source>
        <translation>הראש שלו הוא הצפוי, ולכן אף אחד מ־%L1 האירועים בו לא השתנה.</translation>
    </message>
    <message>
        <source>Consistent trail</source>
        <translation>היומן עקבי</translation>
    </message>
    <message>
        <source>All %L1 events agree with the chain. Only the expected head proves that the chain was not computed anew.</source>
        <translation>כל %L1 האירועים תואמים לשרשרת. רק הראש הצפוי מוכיח שהשרשרת לא חושבה מחדש.</translation>
    </message>
</context>
<context>
    <name>sadna::Transcript</name>
    <message>
        <source>Earlier turns were summarised to make room</source>
        <translation>הסבבים הקודמים סוכמו כדי לפנות מקום</translation>
    </message>
    <message>
        <source>Rewound. The agent no longer sees what came after this point.</source>
        <translation>השיחה הוחזרה לאחור. הסוכן כבר לא רואה את מה שהיה אחרי הנקודה הזו.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>בעבודה…</translation>
    </message>
    <message>
        <source>Summarising earlier turns…</source>
        <translation>מתבצע סיכום של הסבבים הקודמים…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>חושב…</translation>
    </message>
    <message>
        <source>Thought</source>
        <translation>חשב</translation>
    </message>
    <message>
        <source>Thought for %1</source>
        <translation>חשב במשך %1</translation>
    </message>
    <message>
        <source>Preparing %1…</source>
        <translation>בהכנה: %1…</translation>
    </message>
    <message>
        <source>You took back a rewind. The agent sees the conversation as it is here.</source>
        <translation>ביטלת החזרה לאחור. הסוכן רואה את השיחה כפי שהיא כאן.</translation>
    </message>
</context>
<context>
    <name>sadna::TranscriptView</name>
    <message>
        <source>Conversation</source>
        <translation>שיחה</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>העתקה</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;העתקה</translation>
    </message>
    <message>
        <source>Copy &amp;message</source>
        <translation>ה&amp;עתקת ההודעה</translation>
    </message>
    <message>
        <source>Copy c&amp;ode</source>
        <translation>הע&amp;תקת הקוד</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>פתיחת %1</translation>
    </message>
    <message>
        <source>Copy link address</source>
        <translation>העתקת כתובת הקישור</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;בחירת הכול</translation>
    </message>
</context>
<context>
    <name>sadna::UserTr</name>
    <message>
        <source>failed</source>
        <translation>נכשל</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>נעצר</translation>
    </message>
    <message numerus="yes">
        <source>%n call(s)</source>
        <translation>
            <numerusform>קריאה אחת</numerusform>
            <numerusform>%n קריאות</numerusform>
        </translation>
    </message>
    <message>
        <source>not answered</source>
        <translation>לא נענה</translation>
    </message>
    <message>
        <source>running</source>
        <translation>בריצה</translation>
    </message>
    <message>
        <source>exit %1</source>
        <translation>קוד יציאה %1</translation>
    </message>
    <message>
        <source>in the background</source>
        <translation>ברקע</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>תם הזמן</translation>
    </message>
    <message>
        <source>Approve and accept edits</source>
        <translation>אישור וקבלת עריכות</translation>
    </message>
    <message>
        <source>Approve, but ask first</source>
        <translation>אישור, אך לשאול קודם</translation>
    </message>
    <message>
        <source>Keep planning</source>
        <translation>המשך תכנון</translation>
    </message>
    <message>
        <source>Remarks for the agent</source>
        <translation>הערות לסוכן</translation>
    </message>
    <message>
        <source>not approved</source>
        <translation>לא אושר</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>אושר</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>קובץ אחד</numerusform>
            <numerusform>%n קבצים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>תמונה אחת</numerusform>
            <numerusform>%n תמונות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>שורה אחת</numerusform>
            <numerusform>%n שורות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tool(s)</source>
        <translation>
            <numerusform>כלי אחד</numerusform>
            <numerusform>%n כלים</numerusform>
        </translation>
    </message>
    <message>
        <source>image</source>
        <translation>תמונה</translation>
    </message>
    <message>
        <source>pages: %1 of %2</source>
        <translation>עמודים: %1 מתוך %2</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>בינארי</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>הושלמו %1 מתוך %2</translation>
    </message>
    <message>
        <source>characters: %L1</source>
        <translation>תווים: %L1</translation>
    </message>
    <message>
        <source>pages: %1</source>
        <translation>דפים: %1</translation>
    </message>
</context>
<context>
    <name>sadna::WaterfallView</name>
    <message>
        <source>Timeline</source>
        <translation>ציר זמן</translation>
    </message>
</context>
<context>
    <name>sadna::WelcomePage</name>
    <message>
        <source>Test connection</source>
        <translation>בדיקת החיבור</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>לא עכשיו</translation>
    </message>
    <message>
        <source>Use a local server</source>
        <translation>שימוש בשרת מקומי</translation>
    </message>
    <message>
        <source>Connect Sadna to a model</source>
        <translation>חיבור Sadna למודל</translation>
    </message>
    <message>
        <source>Enter an Anthropic API key, or the address of a server that speaks the Messages API.</source>
        <translation>יש להזין מפתח API של Anthropic, או כתובת של שרת שתומך ב־Messages API.</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>מפתח API</translation>
    </message>
    <message>
        <source>Server address</source>
        <translation>כתובת השרת</translation>
    </message>
    <message>
        <source>Leave empty for Anthropic&apos;s own API</source>
        <translation>שדה ריק: ה־API של Anthropic עצמה</translation>
    </message>
    <message>
        <source>Other providers…</source>
        <translation>ספקים אחרים…</translation>
    </message>
    <message>
        <source>Run the scripted demo</source>
        <translation>הרצת ההדגמה המתוסרטת</translation>
    </message>
    <message>
        <source>Or use another model</source>
        <translation>אפשר גם מודל אחר</translation>
    </message>
    <message>
        <source>Sadna finds Ollama, llama.cpp, vLLM or LM Studio on this machine; they need no key. It works with OpenAI, OpenRouter and servers like them too.</source>
        <translation>אפשר לאתר במחשב הזה את Ollama, llama.cpp, vLLM או LM Studio; הם לא צריכים מפתח. Sadna עובדת גם עם OpenAI, עם OpenRouter ועם שרתים דומים.</translation>
    </message>
    <message>
        <source>Or look around first</source>
        <translation>או קודם סיור היכרות</translation>
    </message>
    <message>
        <source>In the demo, a script stands in for the model and repairs a temporary sample project with the real tools. It needs no key and no network, and costs nothing.</source>
        <translation>בהדגמה, תסריט מחליף את המודל ומתקן פרויקט זמני לדוגמה בכלים האמיתיים. אין צורך במפתח או ברשת, והיא בחינם.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>שמירה</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>מתבצעת בדיקה…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>מתבצעת שמירה…</translation>
    </message>
    <message>
        <source>Looking for a server…</source>
        <translation>מתבצע חיפוש של שרת…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>המשך</translation>
    </message>
</context>
<context>
    <name>sadna::Workbench</name>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
</context>
<context>
    <name>sadna::YamlForm</name>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>הסרה: %1</translation>
    </message>
</context>
<context>
    <name>sadna::mcp::ServerEditor</name>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Its tools will be named mcp__NAME__TOOL</source>
        <translation>הכלים שלו ייקראו mcp__NAME__TOOL</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>פקודה</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>ארגומנטים</translation>
    </message>
    <message>
        <source>-y package &quot;an argument with spaces&quot;</source>
        <translation>-y package &quot;an argument with spaces&quot;</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>תיקייה</translation>
    </message>
    <message>
        <source>The project folder</source>
        <translation>תיקיית הפרויקט</translation>
    </message>
    <message>
        <source>Add a &amp;variable</source>
        <translation>&amp;הוספת משתנה</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>כתובת</translation>
    </message>
    <message>
        <source>Add a &amp;header</source>
        <translation>הוספת &amp;כותרת</translation>
    </message>
    <message>
        <source>OAuth client id</source>
        <translation>מזהה לקוח OAuth</translation>
    </message>
    <message>
        <source>Only if the service has given you one</source>
        <translation>רק אם קיבלת כזה מהשירות</translation>
    </message>
    <message>
        <source>OAuth client secret</source>
        <translation>סוד לקוח OAuth</translation>
    </message>
    <message>
        <source>Callback port</source>
        <translation>פורט חזרה</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>כלשהו</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>הוספת קלט</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;שמירה</translation>
    </message>
    <message>
        <source>Edit the MCP server</source>
        <translation>עריכת שרת MCP</translation>
    </message>
    <message>
        <source>Add an MCP server</source>
        <translation>הוספת שרת MCP</translation>
    </message>
    <message>
        <source>&amp;Test connection</source>
        <translation>&amp;בדיקת החיבור</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>A program on this machine (stdio)</source>
        <translation>תוכנית במחשב הזה (stdio)</translation>
    </message>
    <message>
        <source>A URL (Streamable HTTP)</source>
        <translation>כתובת (Streamable HTTP)</translation>
    </message>
    <message>
        <source>A URL (older SSE)</source>
        <translation>כתובת (SSE הישן)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>ש&amp;ם</translation>
    </message>
    <message>
        <source>Available &amp;in</source>
        <translation>&amp;זמינות</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;סוג</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>&amp;פקודה</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>&amp;ארגומנטים</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;תיקייה</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>סביבה</translation>
    </message>
    <message>
        <source>&amp;URL</source>
        <translation>כת&amp;ובת</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>כותרות</translation>
    </message>
    <message>
        <source>&amp;OAuth client id</source>
        <translation>&amp;מזהה לקוח OAuth</translation>
    </message>
    <message>
        <source>OAuth client s&amp;ecret</source>
        <translation>סוד &amp;לקוח OAuth</translation>
    </message>
    <message>
        <source>Callback &amp;port</source>
        <translation>פורט &amp;חזרה</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>קלטים</translation>
    </message>
    <message>
        <source>The program runs outside the sandbox, with all your rights.</source>
        <translation>התוכנית רצה מחוץ לארגז החול, עם כל ההרשאות שלך.</translation>
    </message>
    <message>
        <source>If the server wants you to sign in, you will be asked after saving.</source>
        <translation>אם השרת דורש כניסה לחשבון, הבקשה תופיע אחרי השמירה.</translation>
    </message>
    <message>
        <source>Connecting… A first start may have to download the server.</source>
        <translation>בהתחברות… בהפעלה הראשונה ייתכן שיהיה צורך להוריד את השרת.</translation>
    </message>
    <message>
        <source>You can sign in after saving.</source>
        <translation>אפשר להיכנס לחשבון אחרי השמירה.</translation>
    </message>
</context>
<context>
    <name>sadna::mcp::ServerImporter</name>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Servers found</source>
        <translation>שרתים שנמצאו</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>שרת</translation>
    </message>
    <message>
        <source>What it runs or reaches</source>
        <translation>מה הוא מריץ או לאן הוא פונה</translation>
    </message>
    <message>
        <source>&amp;Add the ticked servers</source>
        <translation>&amp;הוספת השרתים המסומנים</translation>
    </message>
    <message>
        <source>Paste or import MCP servers</source>
        <translation>הדבקה או ייבוא של שרתי MCP</translation>
    </message>
    <message>
        <source>JSON that you paste</source>
        <translation>הדבקת JSON</translation>
    </message>
    <message>
        <source>Paste the JSON from the server&apos;s README here.</source>
        <translation>כאן מדביקים את ה־JSON מקובץ ה־README של השרת.</translation>
    </message>
    <message>
        <source>Another &amp;file…</source>
        <translation>&amp;קובץ אחר…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>From</source>
        <translation>מקור</translation>
    </message>
    <message>
        <source>Available in</source>
        <translation>זמינות</translation>
    </message>
    <message>
        <source>Import MCP servers</source>
        <translation>ייבוא שרתי MCP</translation>
    </message>
    <message>
        <source>Programs run outside the sandbox, with all your rights. Keys and tokens go into the keychain.</source>
        <translation>תוכניות רצות מחוץ לארגז החול, עם כל ההרשאות שלך. מפתחות ואסימונים נשמרים במחזיק המפתחות.</translation>
    </message>
    <message>
        <source>Added %1 of %2.</source>
        <translation>נוספו %1 מתוך %2.</translation>
    </message>
</context>
<context>
    <name>sadna::mcp::ServerPane</name>
    <message>
        <source>E&amp;nabled</source>
        <translation>&amp;מופעל</translation>
    </message>
    <message>
        <source>&amp;Sign in…</source>
        <translation>&amp;כניסה…</translation>
    </message>
    <message>
        <source>Rec&amp;onnect</source>
        <translation>&amp;חיבור מחדש</translation>
    </message>
    <message>
        <source>Si&amp;gn out</source>
        <translation>&amp;התנתקות</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;עריכה…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>ה&amp;סרה…</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>הנחיות</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>יומן</translation>
    </message>
    <message>
        <source>This server offers no prompts. Any that it adds become slash commands.</source>
        <translation>השרת הזה לא מציע הנחיות. הנחיות שיוסיף יהפכו לפקודות לוכסן.</translation>
    </message>
    <message>
        <source>The log starts when the server is enabled.</source>
        <translation>היומן יתחיל כשהשרת יופעל.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>פרטים</translation>
    </message>
    <message>
        <source>Too&amp;ls</source>
        <translation>כ&amp;לים</translation>
    </message>
    <message>
        <source>Pro&amp;mpts</source>
        <translation>ה&amp;נחיות</translation>
    </message>
    <message>
        <source>Not used: another server in the list has the same name, and comes first.</source>
        <translation>לא בשימוש: לשרת אחר ברשימה יש אותו שם, והוא קודם.</translation>
    </message>
    <message>
        <source>Sign in in your browser. If none has opened, go to %1</source>
        <translation>יש להיכנס לחשבון בדפדפן. אם הוא לא נפתח, הכתובת היא %1</translation>
    </message>
</context>
<context>
    <name>sadna::mcp::ServersDialog</name>
    <message>
        <source>What you would approve</source>
        <translation>מה יאושר</translation>
    </message>
    <message>
        <source>&amp;Withdraw approval of .mcp.json</source>
        <translation>&amp;ביטול האישור של ⁦.mcp.json⁩</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>שרתים</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>שרת</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>תחום</translation>
    </message>
    <message>
        <source>MCP servers</source>
        <translation>שרתי MCP</translation>
    </message>
    <message>
        <source>This project&apos;s .mcp.json asks to start these servers</source>
        <translation>הקובץ ⁦.mcp.json⁩ של הפרויקט מבקש להפעיל את השרתים האלה</translation>
    </message>
    <message>
        <source>Appro&amp;ve and start</source>
        <translation>&amp;אישור והפעלה</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>ה&amp;וספה…</translation>
    </message>
    <message>
        <source>&amp;Paste or import…</source>
        <translation>הדבקה או &amp;ייבוא…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>MCP servers give the agent more tools, such as a browser, a database or an issue tracker.

Add one by its command or URL, paste the JSON from its README, or import those of Claude, VS Code or Cursor.</source>
        <translation>שרתי MCP נותנים לסוכן כלים נוספים, כמו דפדפן, מסד נתונים או מערכת לניהול תקלות.

אפשר להוסיף שרת לפי פקודה או כתובת, להדביק את ה־JSON מה־README שלו, או לייבא את השרתים של Claude, של VS Code או של Cursor.</translation>
    </message>
    <message>
        <source>Remove “%1” (%2), with its secrets and its sign-in?</source>
        <translation>להסיר את &quot;%1&quot; (%2), עם הסודות ופרטי הכניסה שלו?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
</context>
<context>
    <name>sadna::mcp::ToolsPage</name>
    <message>
        <source>Tools</source>
        <translation>כלים</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>כלי</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>טוקנים</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>תיאור</translation>
    </message>
    <message>
        <source>About the tool</source>
        <translation>על הכלי</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>ארגומנטים</translation>
    </message>
    <message>
        <source>&amp;Call</source>
        <translation>&amp;קריאה לכלי</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>תוצאה</translation>
    </message>
    <message>
        <source>An estimate of the context that the tool&apos;s definition takes. With many tools, it is spent only on those that the agent looks up.</source>
        <translation>הערכה של ההקשר שהגדרת הכלי תופסת. כשיש כלים רבים, הוא מנוצל רק לאלה שהסוכן מחפש.</translation>
    </message>
    <message>
        <source>Call runs the tool for real, with these arguments.</source>
        <translation>&quot;קריאה לכלי&quot; מריצה אותו באמת, עם הארגומנטים האלה.</translation>
    </message>
    <message>
        <source>This server offers no tools.</source>
        <translation>השרת הזה לא מציע כלים.</translation>
    </message>
    <message>
        <source>Its tools appear here once it is connected. The log tells how that is going.</source>
        <translation>הכלים שלו יופיעו כאן כשיתחבר. ההתקדמות מוצגת ביומן.</translation>
    </message>
    <message>
        <source>The arguments are not a JSON object (%1).</source>
        <translation>הארגומנטים אינם אובייקט JSON (%1).</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>עצ&amp;ירה</translation>
    </message>
    <message>
        <source>Calling…</source>
        <translation>הקריאה מתבצעת…</translation>
    </message>
</context>
<context>
    <name>sadna::mcp::VariableRows</name>
    <message>
        <source>Name</source>
        <translation>שם</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>ערך</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>סודי</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>הסרת השורה</translation>
    </message>
    <message>
        <source>Stored. Type to replace it.</source>
        <translation>שמור. הקלדה תחליף אותו.</translation>
    </message>
</context>
</TS>
