#include "ui/timeline/AnsiText.h"

#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>

using namespace sadna;

class AnsiTextTest : public QObject
{
    Q_OBJECT

private slots:
    void codesBecomeLooks()
    {
        QCOMPARE(fromAnsi("a\x1b[1;32mb\x1b[22;41mc\x1b[md"),
                 StyledText({{"a"},
                             {"b", {.color = Color::Success, .bold = true}},
                             {"c", {.color = Color::Success, .fill = Color::DangerFill}},
                             {"d"}}));
    }

    void extendedColoursFindTheNearestToken()
    {
        QCOMPARE(fromAnsi("\x1b[38;5;196ma\x1b[38;2;0;40;255;4mb"),
                 StyledText({{"a", {Color::Danger}}, {"b", {.color = Color::Link, .underline = true}}}));
    }

    void otherSequencesAreDropped() { QCOMPARE(fromAnsi("\x1b[2Ka\x1b]0;title\ab"), StyledText({{"ab"}})); }

    void noCodeLosesText()
    {
        QRandomGenerator random(7);
        const QStringList codes = {"", "0", "2", "5", "38", "48", "107", "255", "256", "99999999999"};
        for (int round = 0; round < 2000; ++round) {
            QStringList chosen;
            for (int count = random.bounded(7); count > 0; --count)
                chosen.append(codes[random.bounded(codes.size())]);
            QCOMPARE(fromAnsi("\x1b[" + chosen.join(u';') + "mtext").value(0).text, "text");
        }
    }
};

SADNA_TEST(AnsiTextTest)
#include "AnsiTextTest.moc"
