#include "ui/chat/text/Markdown.h"

#include "tests/support/TestRegistry.h"
#include "tests/ui/chat/ShownLog.h"
#include "ui/chat/text/Direction.h"

#include <QRandomGenerator>

using namespace sadna;

namespace {

QList<Piece> piecesShownFor(const QString &markdown)
{
    test::ShownLog log;
    log.addReply({{.text = markdown}});
    QList<Piece> pieces;
    for (auto id = log.transcript.first(); id; id = log.transcript.after(*id))
        pieces += piecesOf(log.transcript.row(*id));
    return pieces;
}

QStringList outlineOf(const QList<Piece> &pieces)
{
    QStringList lines;
    for (const Piece &piece : pieces) {
        lines.append(QString(piece.quotes, u'>') + QString(piece.indent, u' ') + QString(piece.heading, u'#') +
                     piece.marker + piece.language + u'|' + piece.text);
    }
    return lines;
}

QList<Row> rowsOf(const Transcript &transcript)
{
    QList<Row> rows;
    for (auto id = transcript.first(); id; id = transcript.after(*id))
        rows.append(transcript.row(*id));
    return rows;
}

QString randomText(QRandomGenerator &random, const QStringList &parts, int count)
{
    QString text;
    while (count-- > 0)
        text += parts[random.bounded(int(parts.size()))];
    return text;
}

} // namespace

class MarkdownTest : public QObject
{
    Q_OBJECT

private slots:
    void blocksKeepTheirStructure()
    {
        const auto pieces = piecesShownFor(u"## Title\n\n1. one\n   - inner\n1. two\n   ```sh\n   ls\n   ```\n\n"
                                           "- [x] done\n- [ ] open\n\n> said\n> > deeper\n\n```c++\nint a;\n\n```"_s);
        QCOMPARE(outlineOf(pieces), (QStringList{"##|Title", " 1.|one", "  ◦|inner", " 2.|two", " sh|ls", " [x]|done",
                                                 " [ ]|open", ">|said", ">>|deeper", "c++|int a;\n"}));
    }

    void inlineStylesCoverTheirWords()
    {
        const Piece piece = parseMarkdown(u"a **b *c*** `d` ~~e~~ ~/f ~g~"_s).first();
        QCOMPARE(piece.text, "a b c d e ~/f ~g~");
        QCOMPARE(piece.spans, (QList<Span>{{2, 2, {.bold = true}},
                                           {4, 1, {.bold = true, .italic = true}},
                                           {6, 1, {.mono = true, .chip = true}},
                                           {8, 1, {.struck = true}}}));
    }

    void aLongTableRepeatsItsHeadAndLosesNoRow()
    {
        const auto pieces = piecesShownFor(u"a|b\n-|-:\n"_s + u"x|1\n"_s.repeated(200));
        QVERIFY(std::ranges::all_of(pieces, [](const Piece &piece) { return piece.kind == Piece::Kind::Cell; }));
        QCOMPARE(std::ranges::count(pieces, u"x"_s, &Piece::text), 200);
        QCOMPARE(std::ranges::count(pieces, u"a"_s, &Piece::text), 3);
        QCOMPARE(pieces.last().alignment, Qt::AlignRight);
    }

    void longCodeInAListDoesNotSwallowWhatFollows()
    {
        const auto pieces =
            piecesShownFor(u"1. do\n   ```\n"_s + u"   # x\n"_s.repeated(200) + u"   ```\n\n**after**"_s);
        QCOMPARE(pieces.last().text, "after");
        QCOMPARE(outlineOf(pieces).join(u'\n').count("# x"), 200);
    }

    void htmlAndImagesStayText()
    {
        const QString text = u"Use QList<int> and <b>this</b> ![alt](file:///etc/passwd)"_s;
        const Piece piece = parseMarkdown(text).first();
        QCOMPARE(piece.text, text);
        QVERIFY(piece.spans.isEmpty());
        QCOMPARE(parseMarkdown(u"<img src=x>\n<script>a</script>"_s).first().text, "<img src=x>\n<script>a</script>");
    }

    void onlyWebAndMailLinksCanBeOpened()
    {
        const auto linkIn = [](const char *text) { return parseMarkdown(text).first().spans.value(0).style.link; };
        QCOMPARE(linkIn("[a](https://example.org/x)"), QUrl("https://example.org/x"));
        QCOMPARE(linkIn("see www.example.org"), QUrl("http://www.example.org"));
        QCOMPARE(linkIn("[a](mailto:a@example.org)"), QUrl("mailto:a@example.org"));
        QCOMPARE(linkIn("[a](https://bank.example@other.example)"), QUrl("https://other.example"));
        QCOMPARE(linkIn("[a](javascript:run)"), QUrl());
        QCOMPARE(linkIn("[a](file:///bin/sh)"), QUrl());
        QCOMPARE(parseMarkdown(u"[a](file:///bin/sh)"_s).first().text, "a (file:///bin/sh)");
    }

    void aPlaceIsALinkInProseAndAsATarget()
    {
        const Piece piece = parseMarkdown(u"See src/a_b.py:12, (c.h:3-4), [d](d.c#L5-L9) and [e](e.c:6). "
                                          "Not 12:30, example.com:443, localhost:80 or ftp://f.g/h:1."_s)
                                .first();
        QStringList places;
        for (const Span &span : piece.spans) {
            if (span.style.link.scheme() == fileLinkScheme)
                places.append(span.style.link.path() + ' ' + span.style.link.fragment());
        }
        QCOMPARE(places, (QStringList{"src/a_b.py 12", "c.h 3", "d.c 5", "e.c 6"}));
    }

    void eachParagraphTakesItsDirectionWhileCodeKeepsItsOwn()
    {
        const auto pieces =
            piecesShownFor(u"`--all` מריץ את tests/ עכשיו\n\nHello שלום\n\n- שלום\n- hi\n\n```\nשלום\n```"_s);
        QVERIFY(pieces[0].rightToLeft);
        QCOMPARE(pieces[0].text, u"\u2066--all\u2069 מריץ את \u2066tests/\u2069 עכשיו"_s);
        QCOMPARE(pieces[0].text.mid(pieces[0].spans[0].start, pieces[0].spans[0].length), "--all");
        QCOMPARE(withoutIsolates(pieces[0].text), "--all מריץ את tests/ עכשיו");
        QVERIFY(!pieces[1].rightToLeft);
        QVERIFY(pieces[2].rightToLeft && pieces[2].mirrored);
        QVERIFY(!pieces[3].rightToLeft && pieces[3].mirrored);
        QVERIFY(!pieces[4].rightToLeft);
    }

    void flagsAndCommandsKeepTheirOrderInHebrewProse()
    {
        QCOMPARE(parseMarkdown(u"הריצו cat src/a.py:14 עם -v."_s).first().text,
                 u"הריצו \u2066cat src/a.py:14\u2069 עם \u2066-v\u2069."_s);
    }

    void aHebrewStringAndItsCommentDoNotChangePlaces()
    {
        QCOMPARE(directionBreaks(u"x = 'אב'  # גד\ny = 1"_s), QList<int>{7});
    }

    void windowsLineEndsGiveTheSameResult()
    {
        const QString text = u"# T\n\na\nb\n\n- c\n\n  d\n\n```py\ne\nf\n```\n\ng|h\n-|-\ni|j\n"_s;
        QCOMPARE(outlineOf(piecesShownFor(QString(text).replace("\n", "\r\n"))), outlineOf(piecesShownFor(text)));
    }

    void cuttingIntoRowsChangesNothingThatIsShown()
    {
        const QStringList blocks = {"plain *text*\nand more\n\n",
                                    "# Heading\n",
                                    "Setext\n===\n\n",
                                    "- a\n- b\n  - c\n\n  d\n\n",
                                    "3. a\n\n3. b\n   ```py\n   x\n\n   y\n   ```\n\n",
                                    "> quote\n>\n> - in it\n\n",
                                    "```js\na\n\n# b\n```\n",
                                    "````\n```\n````\n\n",
                                    "~~~\nt\n~~~\n\n",
                                    "\ntext\n\n    indented\n\n    code\n\n",
                                    "a|b\n-|-\n1|2\n\n",
                                    "***\n\n"};
        for (int seed = 0; seed < 200; ++seed) {
            QRandomGenerator random(seed);
            const QString text = randomText(random, blocks, 6);
            QVERIFY2(outlineOf(piecesShownFor(text)) == outlineOf(parseMarkdown(text)), qPrintable(text));
        }
    }

    void streamedTextEqualsTheSameTextGivenWhole()
    {
        const QStringList parts = {"\n",  "\n", "\n\n", "\r\n", "word ", "- ", "1. ", "  ", "    ", "```", "```py\n",
                                   "~~~", "> ", "|",    "-|-",  "#",     "*",  "`",   "😀", "שלום", "1",   "\t"};
        const QStringList large = {u"x"_s.repeated(7000), u"ab 😀"_s.repeated(1500), u"line\n"_s.repeated(90)};
        for (int seed = 0; seed < 150; ++seed) {
            QRandomGenerator random(seed);
            QString text = randomText(random, parts, 60);
            if (seed % 5 == 0)
                text += randomText(random, large, 2) + randomText(random, parts, 30);
            test::ShownLog streamed;
            streamed.add(RequestStarted{});
            for (qsizetype length = 1; length < text.size();) {
                streamed.live.reply = {{.text = text.first(length)}};
                streamed.refresh();
                streamed.transcript.last();
                length += 1 + random.bounded(length > 200 && length < text.size() - 200 ? 150 : 3);
            }
            streamed.add(Reply{.blocks = {{.text = text}}});
            test::ShownLog whole;
            whole.addReply({{.text = text}});
            QVERIFY2(rowsOf(streamed.transcript) == rowsOf(whole.transcript), qPrintable(u"seed %1"_s.arg(seed)));
            QCOMPARE(test::allText(streamed.transcript), test::allText(whole.transcript));
        }
    }
};

SADNA_TEST(MarkdownTest)
#include "MarkdownTest.moc"
