#include "agentlib/workspace/TextEdit.h"
#include "agentlib/workspace/TextFile.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

namespace {

QByteArray randomText(QRandomGenerator &random, const QByteArrayList &pieces, int longest)
{
    QByteArray text;
    for (int count = random.bounded(longest); count > 0; --count)
        text += pieces[random.bounded(int(pieces.size()))];
    return text;
}

QByteArray withLf(QByteArray text)
{
    return text.replace("\r\n", "\n");
}

} // namespace

class TextEditTest : public QObject
{
    Q_OBJECT

private slots:
    void anEditChangesNoByteOutsideItsMatch()
    {
        QRandomGenerator random(2);
        const QByteArrayList pieces = {"a", "b", "\t", "\n", "\r\n", "\xE9", "א"};
        for (int round = 0; round < 2000; ++round) {
            const QByteArray head = randomText(random, pieces, 12);
            const QByteArray middle = '<' + randomText(random, pieces, 12) + '>';
            const QByteArray tail = randomText(random, pieces, 12);
            const QByteArray newText = withLf(randomText(random, pieces, 12));
            const Result<Replacement> result = replaceText(head + middle + tail, withLf(middle), newText, false);
            VERIFY_OK(result);
            QVERIFY(result->text.startsWith(head) && result->text.endsWith(tail));
            QCOMPARE(withLf(result->text), withLf(head) + newText + withLf(tail));
        }
    }

    void rewritingTheSameLinesKeepsTheirEnds()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 500; ++round) {
            const QByteArray text = randomText(random, {"a", "b", "\n", "\r\n"}, 30);
            QCOMPARE(withLineEndsOf(text, withLf(text)), text);
        }
    }

    void whateverIsReadAsTextGivesTheSameBytesBack()
    {
        QRandomGenerator random(4);
        const QByteArrayList pieces = {"\xFF\xFE", "\xFE\xFF", "\xEF\xBB\xBF", "a",
                                       "\xD8\x3D", "\xDE\x01", "\xE9",         {"b\0", 2}};
        int texts = 0;
        for (int round = 0; round < 3000; ++round) {
            const QByteArray bytes = randomText(random, pieces, 6);
            if (const std::optional<TextFile> file = TextFile::fromBytes(bytes)) {
                QCOMPARE(file->toBytes(), bytes);
                ++texts;
            }
        }
        QVERIFY(texts > 1000);
    }

    void overlappingMatchesAreAmbiguous() { QVERIFY(!replaceText("aaa", "aa", "b", false)); }
};

SADNA_TEST(TextEditTest)
#include "TextEditTest.moc"
