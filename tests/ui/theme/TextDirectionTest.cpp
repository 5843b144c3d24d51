#include "ui/theme/TextDirection.h"

#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace Qt::StringLiterals;

class TextDirectionTest : public QObject
{
    Q_OBJECT

private slots:
    void codeInAHebrewSentenceKeepsItsPunctuation_data()
    {
        QTest::addColumn<QString>("marked"); // ‹ and › stand for the isolating marks
        for (const char *text :
             {"הדגל ‹--junit› צריך קובץ.", "הנתיב ‹/tmp/a b/› אינו תיקייה", "ראו ‹src/a.py:14›.",
              "הקובץ ‹.env›, וגם ‹~/.x›", "כמו ב-‹.gitignore›.", "למשל ‹Bash(git push *)›", "בשפת ‹C++›?",
              "יש 2 ‹PDF› (ראו ‹$NAME›)", "זה ו/או זה - או 3", "English with שלום and --flag", "שורה ‹a/›\nline b/",
              "הרץ את ‹git log | head -5 && make test›", "הרץ ‹cat a.txt|grep foo 2>err›."})
            QTest::newRow(QByteArray(text).simplified()) << QString(text);
    }

    void codeInAHebrewSentenceKeepsItsPunctuation()
    {
        QFETCH(QString, marked);
        marked.replace(u'‹', isolateStart).replace(u'›', isolateEnd);
        QCOMPARE(withLatinIsolated(withoutIsolates(marked)), marked);
    }
};

SADNA_TEST(TextDirectionTest)
#include "TextDirectionTest.moc"
