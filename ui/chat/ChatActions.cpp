#include "ui/chat/ChatActions.h"

#include "agentlib/core/Tr.h"

#include <QAction>
#include <QWidget>

namespace sadna {

ChatActions ChatActions::create(QWidget *pane)
{
    const auto add = [pane](const char *name, const QString &text, const QKeySequence &key) {
        QAction *action = pane->addAction(text, key);
        action->setObjectName(name);
        action->setAutoRepeat(false); // a held key must not answer one card after another
        return action;
    };
    return {
        .send = add("sendAction", Tr::tr("&Send"), Qt::CTRL | Qt::Key_Return),
        .sendLater = add("sendLaterAction", Tr::tr("Send after this r&un"), Qt::CTRL | Qt::Key_J),
        .editQueued = add("editQueuedAction", Tr::tr("Edit the last waiting &message"), Qt::ALT | Qt::Key_Up),
        .attach = add("attachAction", Tr::tr("Attach &files…"), Qt::CTRL | Qt::Key_U),
        .stop = add("stopAction", Tr::tr("S&top"), Qt::Key_Escape),
        .carryOn = add("carryOnAction", Tr::tr("Continue or retry the run"), Qt::Key_F5),
        .chooseModel = add("chooseModelAction", Tr::tr("Choose the model…"), Qt::ALT | Qt::Key_M),
        .chooseEffort = add("chooseEffortAction", Tr::tr("Choose the effort…"), Qt::ALT | Qt::Key_R),
        .chooseMode = add("chooseModeAction", Tr::tr("Choose the permission mode…"), Qt::ALT | Qt::Key_O),
        .allowOnce = add("allowOnceAction", Tr::tr("&Allow"), Qt::ALT | Qt::Key_A),
        .allowConversation = add("allowConversationAction", Tr::tr("Allow in this conversation"), Qt::ALT | Qt::Key_S),
        .allowAlways = add("allowAlwaysAction", Tr::tr("Always allow in this project"), Qt::ALT | Qt::Key_W),
        .deny = add("denyAction", Tr::tr("&Deny"), Qt::ALT | Qt::Key_D),
        .focusQuestion = add("focusQuestionAction", Tr::tr("Go to the &question"), Qt::ALT | Qt::Key_Q),
        .copy = add("copyAction", Tr::tr("&Copy"), QKeySequence::Copy),
        .selectAll = add("selectAllAction", Tr::tr("Select &all"), QKeySequence::SelectAll),
        .copyLastReply = add("copyLastReplyAction", Tr::tr("Copy the last &reply"), Qt::CTRL | Qt::SHIFT | Qt::Key_C),
        .find = add("findInChatAction", Tr::tr("&Find in the conversation"), Qt::CTRL | Qt::Key_F),
        .findEarlier = add("findEarlierAction", Tr::tr("Find &earlier"), Qt::Key_F3),
        .findLater = add("findLaterAction", Tr::tr("Find &later"), Qt::SHIFT | Qt::Key_F3),
        .jumpToLatest = add("jumpToLatestAction", Tr::tr("&Jump to latest"), Qt::CTRL | Qt::Key_End),
        .focusComposer = add("focusComposerAction", Tr::tr("Go to the &prompt"), Qt::CTRL | Qt::Key_L),
        .focusTranscript = add("focusTranscriptAction", Tr::tr("Go to the c&hat"), Qt::CTRL | Qt::SHIFT | Qt::Key_L),
    };
}

} // namespace sadna
