#include "ui/conversations/ConversationModel.h"

#include "ui/conversations/OpenSessions.h"
#include "ui/conversations/StoredConversations.h"
#include "ui/theme/PlainLabel.h"

#include <QDateTime>
#include <QLocale>

namespace sadna {
namespace {

using State = ConversationRow::State;

constexpr qsizetype listedPerProject = 8;

QString shortDate(qint64 timeMs)
{
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(timeMs);
    const QDate today = QDate::currentDate();
    if (time.date() == today)
        return time.toString(u"HH:mm");
    if (time.date() == today.addDays(-1))
        return Tr::tr("Yesterday");
    return QLocale().toString(time.date(), time.date().addMonths(6) > today ? u"d MMM" : u"d MMM yyyy");
}

// An open session is ahead of the store's list.
ConversationRow rowOf(const Session &session)
{
    const ConversationState &state = session.state();
    ConversationRow row{.project = session.project(), .id = session.id(), .title = Tr::tr("New conversation")};
    if (session.isRunning())
        row.state = state.waitingStep() ? State::NeedsYou : State::Running;
    if (!state.title().isEmpty()) {
        row.title = state.title();
        row.updatedMs = state.events().last().timeMs;
        row.cost = state.spending().toString();
    }
    return row;
}

} // namespace

QString ConversationRow::stateText() const
{
    switch (state) {
    case State::NeedsYou:
        return Tr::tr("Needs you");
    case State::Running:
        return Tr::tr("Running");
    case State::RunningElsewhere:
        return Tr::tr("Running elsewhere");
    case State::Idle:
        break;
    }
    return updatedMs > 0 ? shortDate(updatedMs) : Tr::tr("Not started");
}

QString projectName(const QString &project)
{
    return project.size() > 1 ? project.section(u'/', -1) : project;
}

ConversationModel::ConversationModel(const OpenSessions &sessions, const StoredConversations &stored, QObject *parent)
    : QAbstractListModel(parent), m_sessions(sessions), m_stored(stored)
{
    connect(&sessions, &OpenSessions::activity, this, &ConversationModel::rebuild);
    connect(&stored, &StoredConversations::changed, this, &ConversationModel::rebuild);
}

void ConversationModel::setFilter(const QString &text)
{
    m_filter = text.trimmed();
    rebuild();
}

void ConversationModel::expand(const QString &project)
{
    m_expanded.insert(project);
    rebuild();
}

QList<ConversationRow> ConversationModel::conversations() const
{
    QHash<QString, ConversationRow> open;
    for (const Session *session : m_sessions.all()) {
        if (session->isLoaded() && (!isBlank(*session) || session == m_sessions.current() || session->isRunning()))
            open.insert(session->id(), rowOf(*session));
    }
    QList<ConversationRow> rows;
    for (const ConversationInfo &info : m_stored.all()) {
        ConversationRow row = open.take(info.id);
        if (row.state == State::Idle) {
            row = {.project = info.project,
                   .id = info.id,
                   .title = info.title,
                   .state = m_stored.isRunningElsewhere(info.id) ? State::RunningElsewhere : State::Idle,
                   .updatedMs = info.updatedMs,
                   .cost = info.spending.toString()};
        }
        rows.append(row);
    }
    rows = open.values() + rows;

    const QString currentId = m_sessions.current() ? m_sessions.current()->id() : QString();
    for (ConversationRow &row : rows)
        row.isCurrent = row.id == currentId;
    rows.removeIf([this](const ConversationRow &row) {
        return !m_filter.isEmpty() && !row.title.contains(m_filter, Qt::CaseInsensitive) &&
               !projectName(row.project).contains(m_filter, Qt::CaseInsensitive);
    });
    return rows;
}

QList<ConversationRow> ConversationModel::grouped(const QList<ConversationRow> &conversations) const
{
    QStringList projects;
    QHash<QString, QList<ConversationRow>> byProject;
    for (const ConversationRow &row : conversations) {
        if (!byProject.contains(row.project))
            projects.append(row.project);
        byProject[row.project].append(row);
    }
    QList<ConversationRow> rows;
    for (const QString &project : std::as_const(projects)) {
        rows.append({.kind = ConversationRow::Kind::Project, .project = project, .title = projectName(project)});
        const bool listsAll = m_expanded.contains(project) || !m_filter.isEmpty();
        int passed = 0;
        int hidden = 0;
        for (const ConversationRow &row : std::as_const(byProject[project])) {
            if (++passed <= listedPerProject || listsAll || row.isCurrent || row.state != State::Idle)
                rows.append(row);
            else
                ++hidden;
        }
        if (hidden > 0)
            rows.append({.kind = ConversationRow::Kind::More,
                         .project = project,
                         .title = tr("Show %Ln older conversation(s)", nullptr, hidden)});
    }
    return rows;
}

void ConversationModel::rebuild()
{
    const QList<ConversationRow> rows = grouped(conversations());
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
    if (role == Qt::ToolTipRole && row.kind != ConversationRow::Kind::More)
        return plainToolTip(row.id.isEmpty() ? tr("New conversation in %1").arg(row.project) : row.title);
    if (role == Qt::DisplayRole)
        return row.id.isEmpty() ? row.title : QStringList{row.title, row.stateText(), row.cost}.join(u", "_s);
    return {};
}

} // namespace sadna
