#include "tests/support/RandomText.h"

#include <QStringList>

namespace sadna::test {

QString awkwardText(QRandomGenerator &random)
{
    static const QStringList pieces =
        QString("word| |\n|\r\n|\t|\"|\\|\\u0041|%1|{\"blob\":\"x\"}|</pre><b>|=1+1|,|```|שלום|é|😀").split('|') +
        QStringList{QChar(0), QChar(0x1b), QChar(0x202e), QChar(0xfeff), QChar(0xffff), QChar(0xd83d)};
    QString text;
    for (int count = random.bounded(9); count > 0; --count)
        text += pieces[random.bounded(pieces.size())];
    return text;
}

QByteArray mutated(QByteArray bytes, QRandomGenerator &random)
{
    static const QByteArrayList pieces = {"", "null", "\"", "[", "{}", "-1", "1e99", "\\ud83d", "\xff", "\n", "x"};
    for (int count = 1 + random.bounded(3); count > 0 && !bytes.isEmpty(); --count) {
        const qsizetype at = random.bounded(bytes.size());
        const bool repeats = random.bounded(4) == 0;
        bytes.replace(at, random.bounded(3),
                      repeats ? bytes.mid(at, random.bounded(80)) : pieces[random.bounded(pieces.size())]);
    }
    return bytes;
}

} // namespace sadna::test
