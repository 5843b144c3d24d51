#include "ui/conversations/ConversationModel.h"

#include "ui/conversations/OpenSessions.h"
#include "ui/conversations/StoredConversations.h"
#include "ui/theme/PlainLabel.h"

namespace sadna {
namespace {

using RowKind = ConversationRow::Kind;

constexpr qsizetype listedPerProject = 8;

QString trailGroup()
{
    return ConversationModel::tr("Trails");
}

QString routineGroup()
{
    return ConversationModel::tr("Routines");
}

QString pinnedGroup()
{
    return ConversationModel::tr("Pinned");
}

// An open session is ahead of the store's list.
void takeFromSession(ConversationRow &row, const Session &session)
{
    const ConversationState &state = session.state();
    if (session.isRunning()) {
        row.activity = state.waitingStep() ? Activity::Waiting : Activity::Running;
        row.isElsewhere = false;
    } else if (row.isActive() && !row.isElsewhere) {
        row.activity = Activity::Idle;
    }
    if (!state.events().isEmpty() && (session.isRunning() || row.updatedMs == 0)) {
        row.updatedMs = state.events().last().timeMs;
        row.spending = state.spending();
    }
    const RunEnded *end = state.events().isEmpty() ? nullptr : state.events().last().as<RunEnded>();
    row.hasFailed = end && end->outcome == Outcome::Failed;
    if (row.title.isEmpty())
        row.title = session.title().isEmpty() ? Tr::tr("New conversation") : session.title();
}

} // namespace

ConversationModel::ConversationModel(const OpenSessions &sessions, const StoredConversations &stored, QObject *parent)
    : QAbstractListModel(parent), m_sessions(sessions), m_stored(stored)
{
    connect(&sessions, &OpenSessions::activity, this, &ConversationModel::followSessions);
    connect(&stored, &StoredConversations::changed, this, &ConversationModel::rebuild);
}

void ConversationModel::setResults(const std::optional<SearchResults> &results)
{
    m_results = results;
    rebuild();
}

void ConversationModel::toggle(const QString &group)
{
    if (!m_expanded.remove(group))
        m_expanded.insert(group);
    rebuild();
}

ConversationRow ConversationModel::rowOf(const ConversationInfo &info) const
{
    const QString origin = m_stored.originOf(info.project);
    ConversationRow row{.project = info.project,
                        .id = info.id,
                        .title = info.title,
                        .group = origin,
                        .activity = info.activity,
                        .isElsewhere = info.isRunning() && m_stored.isRunningElsewhere(info.id),
                        .updatedMs = info.updatedMs,
                        .routine = info.routine};
    if (info.lastSeq > 0)
        row.spending = info.spending;
    if (info.archived)
        row.group = archiveGroup();
    else if (info.pinned)
        row.group = pinnedGroup();
    else if (!info.routine.isEmpty())
        row.group = routineGroup();
    if (row.group != origin || m_results)
        row.remark = projectName(origin);
    else if (origin != info.project)
        row.remark = tr("worktree");
    if (const Session *session = m_sessions.find(info.id)) {
        takeFromSession(row, *session);
        row.isCurrent = session == m_sessions.current();
    }
    return row;
}

QList<ConversationRow> ConversationModel::conversations() const
{
    QList<ConversationRow> rows;
    for (const Session *session : m_sessions.all()) {
        const bool isListed = !isBlank(*session) || session == m_sessions.current() || session->isRunning();
        if (!isListed || !session->isLoaded() || m_stored.find(session->id()))
            continue;
        rows.append(rowOf({.id = session->id(), .project = session->project()}));
        if (session->isReadOnly()) {
            rows.last().group = trailGroup();
            rows.last().remark = tr("read-only");
        }
    }
    std::ranges::sort(rows, {}, &ConversationRow::id); // or they would change places when one is chosen
    for (const ConversationInfo &info : m_stored.all())
        rows.append(rowOf(info));
    return rows;
}

QList<ConversationRow> ConversationModel::groupRows(const QString &group, const QString &name,
                                                    const QList<ConversationRow> &members) const
{
    const bool isProject = group.startsWith(u'/');
    const bool isArchive = group == archiveGroup();
    QList<ConversationRow> rows = {
        {.kind = isProject ? RowKind::Project : RowKind::Heading, .project = group, .title = isProject ? name : group}};
    const qsizetype shownAlways = isProject ? listedPerProject : isArchive ? 0 : members.size();
    QSet<QString> listedRoutines;
    int foldable = 0;
    for (qsizetype index = 0; index < members.size(); ++index) {
        const ConversationRow &row = members[index];
        // A routine that runs every few minutes would flood the list.
        const bool isEarlierRun = group == routineGroup() && listedRoutines.contains(row.routine + row.project);
        if (!row.routine.isEmpty())
            listedRoutines.insert(row.routine + row.project);
        const bool canFold = (index >= shownAlways || isEarlierRun) && !row.isCurrent && !row.isActive();
        foldable += canFold;
        if (!canFold || m_expanded.contains(group))
            rows.append(row);
    }
    const QString unfold = (isArchive ? tr("Show %L1 archived") : tr("Show %L1 older")).arg(foldable);
    if (foldable > 0)
        rows.append(
            {.kind = RowKind::More, .title = m_expanded.contains(group) ? tr("Show fewer") : unfold, .group = group});
    return rows;
}

QList<ConversationRow> ConversationModel::groupedRows() const
{
    QStringList groups = {trailGroup(), pinnedGroup()};
    QHash<QString, QList<ConversationRow>> members;
    for (ConversationRow &row : conversations()) {
        if (row.group.startsWith(u'/') && !members.contains(row.group))
            groups.append(row.group);
        members[row.group].append(std::move(row));
    }
    groups += {routineGroup(), archiveGroup()};
    QHash<QString, int> namesakes;
    for (const QString &group : std::as_const(groups))
        ++namesakes[projectName(group)];
    QList<ConversationRow> rows;
    for (const QString &group : std::as_const(groups)) {
        if (!members.contains(group))
            continue;
        const QString name = namesakes[projectName(group)] > 1 ? group.section(u'/', -2) : projectName(group);
        rows += groupRows(group, name, members[group]);
    }
    return rows;
}

QList<ConversationRow> ConversationModel::resultRows() const
{
    QList<ConversationRow> rows;
    for (const ConversationHits &found : m_results->found) {
        const ConversationInfo *info = m_stored.find(found.conversation.id);
        if (!info)
            continue;
        rows.append(rowOf(*info));
        for (const SearchHit &hit : found.hits) {
            if (hit.kind != Passage::Kind::Title)
                rows.append({.kind = RowKind::Hit, .project = info->project, .id = info->id, .hit = hit});
        }
    }
    if (m_results->hasMore)
        rows.append({.kind = RowKind::Heading, .title = tr("More match: add a word")});
    return rows;
}

// Most activity is a step of a run. That changes one row, and must not cost a pass over every stored conversation.
void ConversationModel::followSessions()
{
    QStringList seen;
    for (const Session *session : m_sessions.all()) {
        const bool isRunning = session->isRunning() && session->isLoaded();
        seen += {session->id(), session->title(),
                 isRunning ? QString() : u"%1 %2"_s.arg(session->isLoaded()).arg(session->state().events().size())};
    }
    if (std::exchange(m_sessionsSeen, seen) != seen)
        return rebuild();
    for (int place = 0; place < m_rows.size(); ++place) {
        if (m_rows[place].kind != RowKind::Conversation || !m_rows[place].isActive())
            continue;
        if (const Session *session = m_sessions.find(m_rows[place].id)) {
            takeFromSession(m_rows[place], *session);
            emit dataChanged(index(place), index(place));
        }
    }
}

void ConversationModel::rebuild()
{
    const QList<ConversationRow> rows = m_results ? resultRows() : groupedRows();
    const auto isSameRow = [](const ConversationRow &one, const ConversationRow &other) {
        return one.kind == other.kind && one.id == other.id && one.project == other.project;
    };
    if (!std::ranges::equal(rows, m_rows, isSameRow)) {
        beginResetModel();
        m_rows = rows;
        endResetModel();
    } else if (!rows.isEmpty()) {
        m_rows = rows;
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

int ConversationModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant ConversationModel::data(const QModelIndex &index, int role) const
{
    const ConversationRow &row = m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return row.spokenText();
    if (role == Qt::ToolTipRole && row.kind == RowKind::Project)
        return plainToolTip(tr("New conversation in %1").arg(row.project));
    if (role == Qt::ToolTipRole && !row.id.isEmpty())
        return plainToolTip(row.kind == RowKind::Hit ? row.spokenText() : row.title + u'\n' + row.project);
    return {};
}

Qt::ItemFlags ConversationModel::flags(const QModelIndex &index) const
{
    const bool isHeading = index.isValid() && m_rows[index.row()].kind == RowKind::Heading;
    return isHeading ? Qt::NoItemFlags : QAbstractListModel::flags(index);
}

} // namespace sadna
