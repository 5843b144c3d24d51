#include "ui/changes/ChangedFileList.h"

#include "agentlib/core/Async.h"
#include "agentlib/core/Text.h"
#include "ui/RowPainter.h"
#include "ui/changes/FileDiff.h"
#include "ui/theme/PlainLabel.h"

namespace sadna {

class ChangedFileList::Model : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    void reset(const QList<NetChange> &newFiles, const QString &newProject)
    {
        beginResetModel();
        files = newFiles;
        project = newProject;
        endResetModel();
    }

    QString nameOf(const QString &path) const
    {
        return revealInvisible(displayPath(path, project)).replace(u'\n', u"⟨U+000A⟩"_s);
    }

    QString remarkOn(const NetChange &file) const
    {
        QStringList words;
        if (file.kind() == NetChange::Kind::Created)
            words.append(ChangedFileList::tr("new"));
        else if (file.kind() == NetChange::Kind::Deleted)
            words.append(ChangedFileList::tr("deleted"));
        else if (file.kind() == NetChange::Kind::Renamed)
            words.append(ChangedFileList::tr("renamed from %1").arg(nameOf(file.oldPath)));
        if (file.before && file.after && file.before->blob == file.after->blob && file.before->mode != file.after->mode)
            words.append(ChangedFileList::tr("mode %1").arg(file.after->mode & 07777, 0, 8));
        if (file.mayBeUsers)
            words.append(ChangedFileList::tr("by a command, or by you"));
        else if (file.byCommand)
            words.append(ChangedFileList::tr("by a command"));
        return words.join(u" · "_s);
    }

    std::optional<LineCounts> linesOf(const NetChange &file) const
    {
        const auto found = counted.constFind(versionsKey(file));
        return found == counted.cend() ? file.lines : *found;
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(files.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const NetChange &file = files[index.row()];
        QStringList parts = {nameOf(file.path), remarkOn(file)};
        if (const std::optional<LineCounts> lines = linesOf(file); lines && lines != LineCounts())
            parts.append(u"+%1 −%2"_s.arg(lines->added).arg(lines->removed));
        parts.removeAll(QString());
        return role == Qt::ToolTipRole ? plainToolTip(parts.join(u'\n')) : parts.join(u" · "_s);
    }

    QList<NetChange> files;
    QString project;
    QHash<QString, LineCounts> counted; // by versionsKey()
};

ChangedFileList::ChangedFileList(QWidget *parent) : RowView(parent), m_model(new Model(this))
{
    setObjectName("changedFiles");
    setAccessibleName(tr("Changed files"));
    setModel(m_model);
}

void ChangedFileList::setFiles(const QList<NetChange> &files, const QString &project)
{
    m_model->reset(files, project);
    updateGeometry();
}

const QList<NetChange> &ChangedFileList::files() const
{
    return m_model->files;
}

int ChangedFileList::rowOf(const QString &path) const
{
    auto found = std::ranges::lower_bound(files(), path, {}, &NetChange::path);
    if (found == files().end() || found->path != path)
        found = std::ranges::find(files(), path, &NetChange::oldPath);
    return found == files().end() ? -1 : int(found - files().begin());
}

QSize ChangedFileList::sizeHint() const
{
    constexpr int mostRows = 5;
    return {RowView::sizeHint().width(), std::clamp(int(files().size()), 1, mostRows) * heightOfRows()};
}

void ChangedFileList::paintRow(QPainter &painter, const QRect &area, int row)
{
    const NetChange &file = files()[row];
    RowPainter pieces(painter, area.adjusted(12, 0, -12, 0));
    const std::optional<LineCounts> lines = m_model->linesOf(file);
    if (!lines) {
        countLines(file);
    } else if (lines != LineCounts()) {
        pieces.endText(u"−%1"_s.arg(lines->removed), smallFont(), Color::Danger);
        pieces.endText(u"+%1"_s.arg(lines->added), smallFont(), Color::Success);
    }
    QFont font = monoFont();
    font.setStrikeOut(!file.after);
    pieces.startText(m_model->nameOf(file.path), font, Color::Text, 0, Qt::ElideMiddle);
    pieces.startText(m_model->remarkOn(file), smallFont(), Color::Muted);
}

// One file at a time, and only those in view: the repaint asks for the next.
void ChangedFileList::countLines(const NetChange &file)
{
    if (std::exchange(m_counting, true))
        return;
    whenReady(loadFileDiff(file), this, [this, key = versionsKey(file)](const Result<SharedDiff> &diff) {
        m_counting = false;
        m_model->counted.insert(key, diff ? (*diff)->counts : LineCounts());
        viewport()->update();
    });
}

} // namespace sadna
