#include "tests/ui/chat/ShownLog.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QTest>

namespace sadna::test {
namespace {

std::pair<const ShownRow *, int> findWords(const TranscriptView &view, const QString &words)
{
    for (const ShownRow &row : view.rowWindow().rows()) {
        for (int index = 0; index < std::ssize(row.layout->boxes()); ++index) {
            if (row.layout->boxes()[index].piece().text.contains(words))
                return {&row, index};
        }
    }
    qFatal("\"%s\" is not in sight. In sight: %s", qPrintable(words), qPrintable(textInSight(view)));
}

} // namespace

ShownLog::ShownLog()
{
    add(ConversationStarted{.project = u"/project"_s});
    add(RunStarted{});
    view.resize(680, 600);
    view.setTranscript(&transcript);
}

void ShownLog::add(const Payload &payload, const QString &line)
{
    state.apply({state.events().size() + 1, QDateTime::currentMSecsSinceEpoch(), payload, {}, line});
}

void ShownLog::addReply(const QList<Block> &blocks, qint64 thinkingMs)
{
    add(RequestStarted{});
    add(Reply{.blocks = blocks, .thinkingMs = thinkingMs});
}

void ShownLog::addExchange(const QString &prompt, const QString &reply)
{
    add(Prompt{prompt});
    addReply({{.text = reply}});
}

QString ShownLog::addCall(const QString &tool, const QJsonObject &input)
{
    QString id = u"call%1"_s.arg(state.events().size());
    addReply({{BlockKind::ToolUse, QString::fromUtf8(QJsonDocument(input).toJson()), id, tool}});
    return id;
}

void ShownLog::addExchanges(int count)
{
    for (int number = 0; number < count; ++number) {
        addExchange(
            u"Question %1?"_s.arg(number),
            u"Answer %1. It has **bold** words and `code`.\n\n- one\n- two\n\n```python\nprint(%1)\n```"_s.arg(number));
    }
}

void ShownLog::show()
{
    refresh();
    view.show();
    view.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&view));
}

QString allText(const Transcript &transcript)
{
    return transcript.first() ? selectedText(transcript, Selection::ofRows(*transcript.first(), *transcript.last()))
                              : QString();
}

QString textInSight(const TranscriptView &view)
{
    QStringList texts;
    for (const ShownRow &row : view.rowWindow().rows()) {
        for (const RowLayout::Box &box : row.layout->boxes())
            texts.append(box.piece().text);
    }
    return texts.join(u'\n');
}

const ShownRow &rowWith(const TranscriptView &view, const char *words)
{
    return *findWords(view, words).first;
}

QPoint pointOf(const TranscriptView &view, const QString &words)
{
    const auto [row, index] = findWords(view, words);
    const RowLayout::Box &box = row->layout->boxes()[index];
    const qsizetype offset = box.piece().text.indexOf(words);
    for (QPoint point(0, box.text->lineHeight() / 2); point.y() < box.text->height();
         point.ry() += box.text->lineHeight()) {
        for (point.rx() = 0; point.x() < box.text->width(); ++point.rx()) {
            if (box.text->offsetAt(point) == offset && box.text->offsetAt(point + QPoint(1, 0)) > offset)
                return row->rect.topLeft() + box.origin + point;
        }
    }
    qFatal("\"%s\" has no place in its row", qPrintable(words));
}

} // namespace sadna::test
