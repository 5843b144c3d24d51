// A conversation as a sequence of rows, with what its reader has unfolded and where they are.
// It keeps no list of its own: rows are made from the events on demand, so length costs nothing.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/loop/Live.h"
#include "ui/chat/text/ChunkedText.h"
#include "ui/chat/transcript/Row.h"

#include <QTimer>

#include <map>
#include <set>

namespace sadna {

struct ReadingPlace {
    RowId top;
    int offset = 0; // pixels of that row above the view
    bool following = true;
};

class Transcript : public QObject
{
    Q_OBJECT

public:
    // Both must outlive every use of the transcript. Call refresh() when either has changed.
    Transcript(const ConversationState &state, const Live &live, QObject *parent = nullptr);

    // False for a trail, where a request that is still open will never be answered. Call it before reading any row.
    void setCanGrow(bool canGrow) { m_canGrow = canGrow; }

    // For the card of a command that waits for approval.
    void setCommandReach(const QString &reach);
    void refresh();
    qint64 version() const { return m_version; }

    std::optional<RowId> first() const { return atOrAfter({}); }
    std::optional<RowId> last() const { return before({eventCount()}); }
    std::optional<RowId> after(RowId id) const { return atOrAfter({id.event, id.block, id.part + 1}); }
    std::optional<RowId> before(RowId id) const;
    // The row itself if it exists, else a neighbour.
    std::optional<RowId> nearest(RowId id) const;
    std::optional<RowId> rowOfStep(qsizetype stepIndex) const;
    std::optional<RowId> rowOfEvent(qint64 seq) const;
    // The row with the buttons of the open approval or question, or of the unresolved end.
    std::optional<RowId> cardRow() const;

    // These take a row that exists.
    Row row(RowId id) const;
    // All of a code block or an output that was cut into rows.
    QString wholeCode(RowId id) const;
    void toggle(RowId id);
    bool isUnfolded(RowId id) const { return m_expanded.contains(id.item()); }
    const std::set<RowId> &unfolded() const { return m_expanded; }
    // Whether the row is part of something folded that has all these words when it is unfolded.
    bool foldsAway(RowId id, const QStringList &words) const;

    // The Markdown of the latest reply that has any text.
    QString lastReply() const;
    // Cards come one at a time, for the first call that waits.
    const Step *waitingCall() const { return m_state.waitingStep(); }
    // The end of the last run, if it was cut short and nothing has happened since.
    const RunEnded *unresolvedEnd() const;

    qsizetype eventCount() const { return m_state.events().size(); }
    qsizetype blockCount(qsizetype index) const;
    qsizetype partCount(RowId item) const;
    // In pixels, without parsing or layout.
    qint64 estimatedHeight(RowId item) const;

    ReadingPlace &place() { return m_place; }

signals:
    void changed();

private:
    struct Section {
        Row row;
        ChunkedText text;

        qsizetype rowCount() const { return row.format == Row::Format::Pieces ? 1 : text.chunks().size(); }
    };
    struct Item {
        QList<Section> sections;
        std::optional<qint64> version; // of the transcript when it was described; 0 once it can no longer change
    };

    std::optional<RowId> atOrAfter(RowId id) const;
    const QList<Section> &sectionsOf(RowId item) const;
    std::pair<qsizetype, qsizetype> sectionAndChunk(RowId id) const;
    QList<Row> describe(RowId item, bool expanded) const;
    QList<Row> describeBlock(RowId item, bool expanded) const;
    bool canChange(RowId item) const;
    bool isHidden(RowId block) const;
    bool isAwaited(qsizetype event) const;
    bool failsAgain(qsizetype event) const;
    QList<Row> runRows(qsizetype event) const;
    const Reply *replyTo(qsizetype event) const;
    const QList<Block> &blocksOf(qsizetype event) const;
    qsizetype stepOf(RowId item) const;
    std::optional<qint64> retryWaitMs() const;

    const ConversationState &m_state;
    const Live &m_live;
    bool m_canGrow = true;
    QString m_commandReach;
    qint64 m_version = 1;
    mutable std::map<RowId, Item> m_items;
    std::set<RowId> m_expanded;
    ReadingPlace m_place;
    QTimer m_countdown;
};

} // namespace sadna
