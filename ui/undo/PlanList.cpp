#include "ui/undo/PlanList.h"

#include "agentlib/core/ConversationState.h"
#include "agentlib/core/Text.h"
#include "ui/RowPainter.h"
#include "ui/theme/PlainLabel.h"

#include <QKeyEvent>

namespace sadna {
namespace {

constexpr int rowMargin = 12;
constexpr int boxSize = 16;

std::pair<QString, Color> statusOf(const PlannedFile &file)
{
    switch (file.kind) {
    case PlannedFile::Kind::MayBeUsers:
        return {PlanList::tr("may be yours"), Color::Warning};
    case PlannedFile::Kind::Conflict:
        return {PlanList::tr("conflict"), Color::Danger};
    case PlannedFile::Kind::Blocked:
        return {PlanList::tr("left alone"), Color::Danger};
    case PlannedFile::Kind::Clean:
    case PlannedFile::Kind::Merged:
        break;
    }
    return {file.action(), Color::Muted};
}

bool goesWithAll(const PlannedFile &file)
{
    return file.canBeChosen && file.kind != PlannedFile::Kind::Conflict;
}

} // namespace

class PlanList::Model : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    QString nameOf(const PlannedFile &file) const
    {
        return revealInvisible(displayPath(file.path, project)).replace(u'\n', u"⟨U+000A⟩"_s);
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(files.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const PlannedFile &file = files[index.row()];
        if (role == Qt::DisplayRole)
            return u"%1 · %2"_s.arg(nameOf(file), statusOf(file).first);
        if (role == Qt::ToolTipRole)
            return plainToolTip(nameOf(file));
        if (role == Qt::CheckStateRole && file.canBeChosen)
            return file.isChosen ? Qt::Checked : Qt::Unchecked;
        return {};
    }

    QList<PlannedFile> files;
    QString project;
};

PlanList::PlanList(const QList<PlannedFile> &files, const QString &project) : m_model(new Model(this))
{
    setObjectName("plannedFiles");
    setAccessibleName(tr("Files; Space chooses one"));
    m_model->files = files;
    m_model->project = project;
    setModel(m_model);
}

const QList<PlannedFile> &PlanList::files() const
{
    return m_model->files;
}

void PlanList::chooseAll(bool chosen)
{
    for (PlannedFile &file : m_model->files)
        file.isChosen = chosen && (file.isChosen || goesWithAll(file));
    emit m_model->dataChanged(m_model->index(0), m_model->index(int(files().size()) - 1));
    emit choiceChanged();
}

bool PlanList::areAllChosen() const
{
    return std::ranges::none_of(files(), [](const PlannedFile &file) { return goesWithAll(file) && !file.isChosen; });
}

void PlanList::paintRow(QPainter &painter, const QRect &area, int row)
{
    const PlannedFile &file = files()[row];
    const auto [status, tint] = statusOf(file);
    const bool happens = file.isChosen && isEnabled();
    RowPainter pieces(painter, area.adjusted(rowMargin, 0, -rowMargin, 0));
    if (file.canBeChosen)
        pieces.startIcon(happens ? u"box-checked"_s : u"box"_s, happens ? Color::Link : Color::Muted, boxSize);
    else
        pieces.startIcon(u"denied"_s, Color::Danger, boxSize);
    pieces.endText(status, smallFont(), tint);
    pieces.startText(m_model->nameOf(file), monoFont(), happens ? Color::Text : Color::Muted, 0, Qt::ElideMiddle);
}

void PlanList::mousePressEvent(QMouseEvent *event)
{
    RowView::mousePressEvent(event);
    const int fromStart = QStyle::visualPos(layoutDirection(), viewport()->rect(), event->pos()).x();
    if (event->button() == Qt::LeftButton && fromStart < rowMargin + boxSize + 4)
        toggle(indexAt(event->pos()));
}

void PlanList::mouseDoubleClickEvent(QMouseEvent *event)
{
    toggle(indexAt(event->pos()));
}

void PlanList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space)
        toggle(currentIndex());
    else
        RowView::keyPressEvent(event);
}

// Of two entries for one path, the second includes the first.
void PlanList::toggle(const QModelIndex &index)
{
    if (!index.isValid() || !files()[index.row()].canBeChosen)
        return;
    PlannedFile &file = m_model->files[index.row()];
    file.isChosen = !file.isChosen;
    const int other = index.row() + (file.isChosen ? -1 : 1);
    if (files().value(other).path == file.path)
        m_model->files[other].isChosen = file.isChosen && files()[other].canBeChosen;
    emit m_model->dataChanged(m_model->index(qMax(0, index.row() - 1)),
                              m_model->index(qMin(int(files().size()) - 1, index.row() + 1)));
    emit choiceChanged();
}

} // namespace sadna
