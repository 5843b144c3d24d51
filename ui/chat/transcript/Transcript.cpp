#include "ui/chat/transcript/Transcript.h"

#include "agentlib/core/Text.h"
#include "ui/chat/transcript/CallRows.h"
#include "ui/chat/transcript/EventRows.h"
#include "ui/theme/Formatting.h"

#include <QDateTime>

#include <algorithm>
#include <ranges>

namespace sadna {
namespace {

constexpr std::size_t mostCachedItems = 1000;
constexpr qsizetype longestColouringContext = 32'000;

bool isCall(const Block &block)
{
    return block.kind == BlockKind::ToolUse;
}

qint64 heightOfText(qsizetype length)
{
    return 24 + length / 3;
}

} // namespace

Transcript::Transcript(const ConversationState &state, const Live &live, QObject *parent)
    : QObject(parent), m_state(state), m_live(live), m_countdown(this)
{
    m_countdown.setSingleShot(true);
    m_countdown.setTimerType(Qt::PreciseTimer);
    connect(&m_countdown, &QTimer::timeout, this, &Transcript::refresh);
    refresh();
}

void Transcript::refresh()
{
    ++m_version;
    if (const std::optional<qint64> wait = retryWaitMs())
        m_countdown.start(int(*wait % 1000) + 1);
    else
        m_countdown.stop();
    emit changed();
}

void Transcript::setCommandReach(const QString &reach)
{
    if (std::exchange(m_commandReach, reach) != reach)
        refresh();
}

std::optional<qint64> Transcript::retryWaitMs() const
{
    const auto *failure = eventCount() > 0 ? m_state.events().last().as<RequestFailed>() : nullptr;
    if (!failure || !failure->retryInMs)
        return std::nullopt;
    const qint64 wait = m_state.events().last().timeMs + *failure->retryInMs - QDateTime::currentMSecsSinceEpoch();
    return wait > 0 ? std::optional(wait) : std::nullopt;
}

const RunEnded *Transcript::unresolvedEnd() const
{
    const auto events = std::views::reverse(m_state.events());
    const auto latest = std::ranges::find_if(events, [](const Event &event) { return !event.as<GrantRevoked>(); });
    const RunEnded *end = latest == events.end() || !latest->line.isEmpty() ? nullptr : latest->as<RunEnded>();
    return end && end->outcome != Outcome::Completed ? end : nullptr;
}

// Of a RequestStarted event.
bool Transcript::isAwaited(qsizetype event) const
{
    return m_canGrow && m_state.isRunOpen() && m_state.steps()[m_state.stepIndexOf(m_state.events()[event])].isOpen();
}

// Of a RequestFailed event. Attempts that fail alike share the row of the last one.
bool Transcript::failsAgain(qsizetype event) const
{
    const Event *next = event + 2 < eventCount() ? &m_state.events()[event + 2] : nullptr;
    const auto *again = next && next->line.isEmpty() ? next->as<RequestFailed>() : nullptr;
    return again && again->error.message == m_state.events()[event].as<RequestFailed>()->error.message;
}

// What sets a run apart from the one before it. Empty for other events.
QList<Row> Transcript::runRows(qsizetype event) const
{
    const auto *run = m_state.events()[event].as<RunStarted>();
    if (!run)
        return {};
    while (--event >= 0) {
        const Event &earlier = m_state.events()[event];
        if (earlier.as<RunStarted>() && earlier.line.isEmpty() && !m_state.isRewound(earlier.seq))
            return runChangeRows(*earlier.as<RunStarted>(), *run);
    }
    return runChangeRows({}, *run);
}

const Reply *Transcript::replyTo(qsizetype event) const
{
    const Event &request = m_state.events()[event];
    if (!request.as<RequestStarted>())
        return nullptr;
    return m_state.events()[m_state.steps()[m_state.stepIndexOf(request)].lastSeq - 1].as<Reply>();
}

const QList<Block> &Transcript::blocksOf(qsizetype event) const
{
    static const QList<Block> none;
    const Event &request = m_state.events()[event];
    if (request.as<RequestStarted>() && request.line.isEmpty() && isAwaited(event))
        return m_live.reply;
    const Reply *reply = replyTo(event);
    return reply && !m_state.isRewound(event + 1) ? reply->blocks : none;
}

qsizetype Transcript::blockCount(qsizetype index) const
{
    const Event &event = m_state.events()[index];
    if (m_state.isRewound(event.seq))
        return 0;
    if (event.as<RequestStarted>()) {
        const bool showsWait = (event.line.isEmpty() || event.line == compactionLine) && isAwaited(index);
        return std::max<qsizetype>(blocksOf(index).size(), showsWait);
    }
    if (!event.line.isEmpty())
        return event.as<Notice>() ? 1 : 0;
    // A failure with no retry ends the run, and the card for that tells it.
    if (const auto *failure = event.as<RequestFailed>())
        return failure->retryInMs && !failsAgain(index) ? 1 : 0;
    if (const auto *end = event.as<RunEnded>())
        return end->outcome == Outcome::Completed ? 0 : 1;
    const bool hasRow = event.as<Prompt>() || event.as<Notice>() || event.as<FilesRestored>() || event.as<Rewound>() ||
                        event.as<Compacted>() || !runRows(index).isEmpty();
    return hasRow ? 1 : 0;
}

// The steps of a reply's calls stand together, in order, and start with that reply.
qsizetype Transcript::stepOf(RowId item) const
{
    const QList<Step> &steps = m_state.steps();
    const qsizetype own = m_state.stepIndexOf(m_state.events()[item.event]);
    const Reply *reply = replyTo(item.event);
    if (!reply || !isCall(reply->blocks[item.block]))
        return own;
    const auto firstCall = std::ranges::lower_bound(steps, steps[own].lastSeq, {}, &Step::firstSeq);
    return firstCall - steps.begin() + std::count_if(reply->blocks.begin(), reply->blocks.begin() + item.block, isCall);
}

bool Transcript::canChange(RowId item) const
{
    const Event &event = m_state.events()[item.event];
    if (event.as<RequestStarted>())
        return m_state.steps()[stepOf(item)].isOpen();
    return event.as<RequestFailed>() || event.as<RunEnded>();
}

// Of a side line, such as a subagent's, only the calls are shown.
bool Transcript::isHidden(RowId block) const
{
    return !m_state.events()[block.event].line.isEmpty() && !isCall(blocksOf(block.event)[block.block]);
}

QList<Row> Transcript::describe(RowId item, bool expanded) const
{
    const Event &event = m_state.events()[item.event];
    if (const auto *prompt = event.as<Prompt>())
        return promptRows(*prompt, expanded);
    if (const auto *compacted = event.as<Compacted>())
        return foldedRows(tr("Earlier turns were summarised to make room"), compacted->summary, expanded);
    if (event.as<RunStarted>())
        return runRows(item.event);
    if (const auto *notice = event.as<Notice>())
        return {noticeRow(notice->text, u"info"_s)};
    if (const auto *restored = event.as<FilesRestored>())
        return {noticeRow(restored->description, u"rewind"_s)};
    if (const auto *rewound = event.as<Rewound>()) {
        const bool undoesRewind = rewound->toSeq < item.event && m_state.events().value(rewound->toSeq).as<Rewound>();
        return {noticeRow(undoesRewind ? tr("You took back a rewind. The agent sees the conversation as it is here.")
                                       : tr("Rewound. The agent no longer sees what came after this point."),
                          u"rewind"_s)};
    }
    if (const auto *failure = event.as<RequestFailed>())
        return {retryRow(*failure, event.seq == eventCount() ? retryWaitMs() : std::nullopt)};
    if (const auto *end = event.as<RunEnded>())
        return {outcomeRow(*end, end == unresolvedEnd())};
    if (blocksOf(item.event).isEmpty())
        return {activityRow(event.line.isEmpty() ? tr("Working…") : tr("Summarising earlier turns…"))};
    return isHidden(item) ? QList<Row>() : describeBlock(item, expanded);
}

QList<Row> Transcript::describeBlock(RowId item, bool expanded) const
{
    const QList<Block> &blocks = blocksOf(item.event);
    const Block &block = blocks[item.block];
    const Reply *reply = replyTo(item.event);
    const bool isArriving = !reply && item.block == blocks.size() - 1;

    if (block.kind == BlockKind::Text && (!block.text.isEmpty() || !isArriving))
        return {{.format = Row::Format::Markdown, .text = block.text}};
    if (block.kind == BlockKind::Thinking) {
        // The time is that of the whole reply, so only its first thought states it.
        const auto firstThought = std::ranges::find(blocks, BlockKind::Thinking, &Block::kind);
        if (!reply || reply->thinkingMs == 0 || &*firstThought != &block)
            return foldedRows(isArriving ? tr("Thinking…") : tr("Thought"), block.text, expanded);
        const qint64 seconds = std::max<qint64>(1, (reply->thinkingMs + 500) / 1000);
        return foldedRows(tr("Thought for %1").arg(formatDuration(seconds * 1000)), block.text, expanded);
    }
    if (!isCall(block))
        return isArriving ? QList{activityRow(tr("Working…"))} : QList<Row>();
    if (!reply)
        return {activityRow(tr("Preparing %1…").arg(firstLine(block.toolName, 80)))};
    const Step &call = m_state.steps()[stepOf(item)];
    const Step *agent = m_state.call(call.parentCallId());
    QList<Row> rows = callRows(call, agent, m_state.project(), m_live.outputs.value(call.callId), expanded);
    if (&call != waitingCall())
        return rows;
    return rows + (call.pending ? approvalRows(call, m_state.project(), m_commandReach) : questionRows(call));
}

const QList<Transcript::Section> &Transcript::sectionsOf(RowId item) const
{
    if (m_items.size() >= mostCachedItems && !m_items.contains(item))
        m_items.clear();
    Item &cached = m_items[item];
    const qint64 version = canChange(item) ? m_version : 0;
    if (std::exchange(cached.version, version) == version)
        return cached.sections;
    const QList<Row> rows = describe(item, m_expanded.contains(item));
    cached.sections.resize(rows.size());
    for (qsizetype index = 0; index < rows.size(); ++index) {
        Section &section = cached.sections[index];
        section.row = rows[index];
        section.row.step = stepOf(item);
        const bool isMarkdown = section.row.format == Row::Format::Markdown;
        section.text.setText(section.row.text, isMarkdown ? ChunkedText::Syntax::Markdown : ChunkedText::Syntax::Plain);
    }
    return cached.sections;
}

qsizetype Transcript::partCount(RowId item) const
{
    qsizetype count = 0;
    for (const Section &section : sectionsOf(item.item()))
        count += section.rowCount();
    return count;
}

qint64 Transcript::estimatedHeight(RowId item) const
{
    const Event &event = m_state.events()[item.event];
    if (const auto *prompt = event.as<Prompt>())
        return (prompt->images.isEmpty() ? 0 : 100) +
               2 * heightOfText((m_expanded.contains(item) ? prompt->text : promptStart(prompt->text)).size() / 2);
    const QList<Block> &blocks = blocksOf(item.event);
    if (item.block < blocks.size() && isHidden(item))
        return 0;
    if (item.block < blocks.size() && blocks[item.block].kind == BlockKind::Text)
        return heightOfText(blocks[item.block].text.size());
    if (!m_expanded.contains(item) && !canChange(item))
        return heightOfText(0);
    qint64 height = 0;
    for (const Section &section : sectionsOf(item))
        height += heightOfText(section.row.text.size());
    return height;
}

std::optional<RowId> Transcript::atOrAfter(RowId id) const
{
    for (; id.event < eventCount(); id = {id.event + 1}) {
        for (const qsizetype blocks = blockCount(id.event); id.block < blocks; id = {id.event, id.block + 1}) {
            if (id.part < partCount(id))
                return id;
        }
    }
    return std::nullopt;
}

std::optional<RowId> Transcript::before(RowId id) const
{
    for (qsizetype event = std::min(id.event, eventCount() - 1); event >= 0; --event) {
        const qsizetype lastBlock = blockCount(event) - 1;
        for (RowId item{event, event == id.event ? std::min(id.block, lastBlock) : lastBlock}; item.block >= 0;
             --item.block) {
            const qsizetype parts = item == id.item() ? std::min(id.part, partCount(item)) : partCount(item);
            if (parts > 0)
                return RowId{item.event, item.block, parts - 1};
        }
    }
    return std::nullopt;
}

std::optional<RowId> Transcript::nearest(RowId id) const
{
    const std::optional<RowId> next = atOrAfter(id);
    return next == id || (next && id.part == 0) ? next : before(id);
}

std::optional<RowId> Transcript::rowOfStep(qsizetype stepIndex) const
{
    if (stepIndex < 0 || stepIndex >= m_state.steps().size())
        return std::nullopt;
    const qsizetype request = m_state.stepIndexOf(m_state.events()[m_state.steps()[stepIndex].firstSeq - 1]);
    if (request < 0)
        return std::nullopt;
    const qsizetype event = m_state.steps()[request].firstSeq - 1;
    for (qsizetype block = 0; request != stepIndex && block < blockCount(event); ++block) {
        if (stepOf({event, block}) == stepIndex)
            return RowId{event, block};
    }
    return nearest({event});
}

std::optional<RowId> Transcript::rowOfEvent(qint64 seq) const
{
    if (seq < 1 || seq > eventCount())
        return std::nullopt;
    const qsizetype step = m_state.stepIndexOf(m_state.events()[seq - 1]);
    return step >= 0 && blockCount(seq - 1) == 0 ? rowOfStep(step) : nearest({qsizetype(seq - 1)});
}

std::optional<RowId> Transcript::cardRow() const
{
    const Step *waiting = waitingCall();
    if (!waiting)
        return unresolvedEnd() ? last() : std::nullopt;
    const RowId call = *rowOfStep(waiting - m_state.steps().constData());
    return RowId{call.event, call.block, partCount(call) - 1};
}

std::pair<qsizetype, qsizetype> Transcript::sectionAndChunk(RowId id) const
{
    const QList<Section> &sections = sectionsOf(id.item());
    qsizetype index = 0;
    for (; id.part >= sections[index].rowCount(); ++index)
        id.part -= sections[index].rowCount();
    return {index, id.part};
}

Row Transcript::row(RowId id) const
{
    const auto [index, number] = sectionAndChunk(id);
    const QList<Section> &sections = sectionsOf(id.item());
    const Section &section = sections[index];
    Row row = section.row;
    row.opensFrame = number == 0 && (index == 0 || sections[index - 1].row.frame != row.frame);
    row.closesFrame = number == section.rowCount() - 1 && index == sections.size() - 1;
    if (row.format == Row::Format::Pieces)
        return row;

    const Chunk &chunk = section.text.chunks()[number];
    row.text = section.text.sourceOf(number);
    row.continues = number > 0 && section.text.chunks()[number - 1].isCut;
    row.isCut = chunk.isCut && number + 1 < section.rowCount();
    if (chunk.lineBegin < chunk.begin)
        row.lineMark = section.text.text()[chunk.lineBegin];
    if (chunk.isCode) {
        row.format = Row::Format::Code;
        row.language = chunk.fence.language;
    }
    const QStringView context = section.text.codeBefore(number);
    if (!row.language.isEmpty() && !row.lineMark && context.size() <= longestColouringContext)
        row.codeBefore = context.toString();
    // Only frames need to know, and a reply's last row then stays equal to itself when another follows.
    row.closesFrame |= row.frame == Row::Frame::None;
    return row;
}

QString Transcript::wholeCode(RowId id) const
{
    const auto [index, number] = sectionAndChunk(id);
    const Section &section = sectionsOf(id.item())[index];
    const QString code = section.text.wholeCodeOf(number);
    return section.row.format == Row::Format::Output ? stripAnsi(code) : code;
}

void Transcript::toggle(RowId id)
{
    if (!m_expanded.insert(id.item()).second)
        m_expanded.erase(id.item());
    m_items.erase(id.item());
    refresh();
}

bool Transcript::foldsAway(RowId id, const QStringList &words) const
{
    const auto isClosed = [](const Section &section) { return section.row.fold == Row::Fold::Closed; };
    if (std::ranges::none_of(sectionsOf(id.item()), isClosed))
        return false;
    QList<Row> rows = describe(id.item(), true);
    rows.removeIf([](const Row &row) { return row.fold != Row::Fold::None; });
    return std::ranges::all_of(words, [&rows](const QString &word) {
        const auto hasWord = [&word](const auto &part) { return part.text.contains(word, Qt::CaseInsensitive); };
        return std::ranges::any_of(
            rows, [&](const Row &row) { return hasWord(row) || std::ranges::any_of(row.pieces, hasWord); });
    });
}

QString Transcript::lastReply() const
{
    for (qsizetype event = eventCount() - 1; event >= 0; --event) {
        if (!m_state.events()[event].line.isEmpty())
            continue;
        QStringList texts;
        for (const Block &block : blocksOf(event)) {
            if (block.kind == BlockKind::Text && !block.text.isEmpty())
                texts.append(block.text);
        }
        if (!texts.isEmpty())
            return texts.join(u"\n\n"_s);
    }
    return {};
}

} // namespace sadna
