#include "ui/changes/DiffView.h"

#include "ui/Controls.h"
#include "ui/changes/DiffEditor.h"
#include "ui/changes/EditorDocument.h"

#include <QSplitter>
#include <QtConcurrentRun>

namespace sadna {

DiffView::DiffView(QWidget *parent) : QWidget(parent)
{
    auto *sides = new QSplitter;
    sides->setLayoutDirection(Qt::LeftToRight);
    sides->setChildrenCollapsible(false);
    makeColumn(this)->addWidget(sides);
    for (std::size_t side = 0; side < m_editors.size(); ++side) {
        DiffEditor *editor = m_editors[side] = new DiffEditor(sides);
        editor->setObjectName(side == 0 ? "diffEditor" : "diffEditorNew");
        editor->setAccessibleName(side == 0 ? tr("Diff") : tr("New version"));
        connect(editor, &DiffEditor::scrolled, this, [this, side] { m_editors[1 - side]->follow(*m_editors[side]); });
        connect(editor, &DiffEditor::focused, this, [this, editor] { m_active = editor; });
        connect(editor, &DiffEditor::caretMoved, this, [this, editor] {
            const QList<int> &rows = m_layout.changeRows;
            if (!selectedChanges().isEmpty())
                emit changeReached(std::ranges::upper_bound(rows, editor->caretRow()) - rows.begin(), rows.size());
        });
        connect(editor, &DiffEditor::unfoldRequested, this, [this](int line) {
            m_unfolded.insert(line);
            layOutInPlace();
        });
    }
    m_active = m_editors[0];
    m_editors[1]->hide();
    setFocusProxy(m_editors[0]);
}

void DiffView::setDiff(const SharedDiff &diff)
{
    m_wanted = diff;
    m_unfolded.clear();
    m_matches.clear();
    m_searching.discard();
    layOutInPlace();
}

void DiffView::setSplit(bool split)
{
    if (std::exchange(m_split, split) != split && m_wanted)
        layOutInPlace();
}

void DiffView::unfoldAll()
{
    if (!m_wanted || m_wanted != diff())
        return;
    for (const int row : std::as_const(m_layout.foldRows))
        m_unfolded.insert(m_layout.columns.first().lines[row]);
    layOutInPlace();
}

void DiffView::setContextActions(const QList<QAction *> &actions)
{
    for (DiffEditor *editor : m_editors)
        editor->addActions(actions);
}

void DiffView::layOut(const std::function<void()> &then)
{
    QList<std::shared_ptr<EditorDocument>> documents;
    while (documents.size() < (m_split ? 2 : 1))
        documents.append(std::make_shared<EditorDocument>());
    const auto work = QtConcurrent::run([diff = m_wanted, split = m_split, unfolded = m_unfolded, documents] {
        DiffLayout layout = layOutDiff(diff, split, unfolded);
        for (qsizetype column = 0; column < documents.size(); ++column)
            documents[column]->append(std::exchange(layout.columns[column].text, {}));
        return layout;
    });
    m_layingOut.await(work, this, [this, documents, then](const DiffLayout &layout) {
        if (layout.diff != diff()) {
            m_colors = std::make_shared<LineColorCache>(layout.diff);
            m_remarks.clear();
        }
        m_layout = layout;
        for (qsizetype column = 0; column < layout.columns.size(); ++column)
            m_editors[column]->showColumn(layout, column, *documents[column], m_colors);
        m_editors[1]->setVisible(m_split);
        if (!m_split)
            m_active = m_editors[0];
        showRemarks();
        then();
        emit laidOut();
    });
}

void DiffView::layOutInPlace()
{
    if (m_wanted != diff()) {
        return layOut([this] {
            showChange(0);
            search(false);
        });
    }
    const auto lineAt = [this](int row) {
        return std::max(m_layout.columns.first().lines[row], m_layout.columns.last().lines[row]);
    };
    layOut([this, top = lineAt(m_active->topRow()), caret = lineAt(m_active->caretRow())] {
        for (DiffEditor *editor : m_editors) {
            editor->select(m_layout.rowOfLine[caret]);
            editor->scrollToRow(m_layout.rowOfLine[top]);
        }
    });
}

void DiffView::setRemarks(const QMap<int, QString> &remarks)
{
    m_remarks = remarks;
    showRemarks();
}

void DiffView::showRemarks()
{
    for (qsizetype column = 0; column < m_layout.columns.size(); ++column) {
        DiffEditor *editor = m_editors[column];
        editor->clearAnnotations();
        // The other side gets a spacer, to keep the rows level.
        for (auto remark = m_remarks.cbegin(); remark != m_remarks.cend(); ++remark)
            editor->addAnnotation(m_layout.rowOfLine[remark.key()], *remark, editor != editorOf(remark.key()));
    }
}

DiffEditor *DiffView::editorOf(int line) const
{
    return m_editors[m_layout.columns.size() > 1 && !diff()->lines[line].isRemoved() ? 1 : 0];
}

void DiffView::reveal(DiffEditor *editor, int row, ByteRange range)
{
    constexpr int rowsAbove = 4;
    if (range.length == 0 || !editor->isRowInView(row))
        editor->scrollToRow(row - rowsAbove);
    for (DiffEditor *each : m_editors) {
        each->select(row, each == editor ? range : ByteRange());
        each->follow(*editor);
    }
    m_active = editor;
}

void DiffView::showChange(qsizetype index)
{
    // Side by side, a change that only adds or only removes has lines on one side alone.
    const int row = m_layout.changeRows[index];
    const bool hasLine = m_layout.columns[m_active == m_editors[1] ? 1 : 0].lines[row] >= 0;
    DiffEditor *editor = hasLine ? m_active : m_editors[m_active == m_editors[1] ? 0 : 1];
    if (m_active->hasFocus())
        editor->setFocus();
    reveal(editor, row, {});
    emit changeReached(index + 1, m_layout.changeRows.size());
}

void DiffView::goToChange(int direction)
{
    const QList<int> &rows = m_layout.changeRows;
    if (rows.isEmpty())
        return;
    const auto next = direction > 0 ? std::ranges::upper_bound(rows, m_active->caretRow())
                                    : std::ranges::lower_bound(rows, m_active->caretRow());
    showChange((next - rows.begin() + (direction > 0 ? 0 : rows.size() - 1)) % rows.size());
}

void DiffView::goToLine(int line)
{
    const QList<int> &rows = m_layout.changeRows;
    if (line >= 0 && !rows.isEmpty())
        showChange(std::max<qsizetype>(1, std::ranges::upper_bound(rows, m_layout.rowOfLine[line]) - rows.begin()) - 1);
}

void DiffView::find(const QString &needle)
{
    m_needle = needle;
    for (DiffEditor *editor : m_editors)
        editor->markMatches(needle);
    if (m_wanted && m_wanted == diff())
        search(true);
}

void DiffView::search(bool jump)
{
    m_searching.await(
        QtConcurrent::run(findInDiff, diff(), m_needle), this, [this, jump](const QList<DiffMatch> &found) {
            m_matches = found;
            const auto isAhead = [&](const DiffMatch &match) {
                return m_layout.rowOfLine[match.line] >= m_active->caretRow();
            };
            m_match =
                jump && !found.isEmpty() ? (std::ranges::find_if(found, isAhead) - found.begin()) % found.size() : -1;
            showMatch();
        });
}

void DiffView::goToMatch(int direction)
{
    if (m_matches.isEmpty())
        return;
    m_match = (direction < 0 && m_match <= 0 ? m_matches.size() - 1 : m_match + direction) % m_matches.size();
    showMatch();
}

void DiffView::showMatch()
{
    emit matchReached(m_match + 1, m_matches.size());
    if (m_match < 0)
        return;
    const DiffMatch match = m_matches[m_match];
    const auto show = [this, match] { reveal(editorOf(match.line), m_layout.rowOfLine[match.line], match.range); };
    if (!m_layout.foldRows.contains(m_layout.rowOfLine[match.line]))
        return show();
    m_unfolded.insert(m_layout.columns.first().lines[m_layout.rowOfLine[match.line]]);
    layOut(show);
}

QList<int> DiffView::selectedLines() const
{
    return m_active->selectedLines();
}

QList<int> DiffView::selectedChanges() const
{
    const auto [firstRow, lastRow] = m_active->selectedRows();
    QList<int> lines;
    for (const DiffColumn &column : m_layout.columns)
        lines += column.lines.mid(firstRow, lastRow - firstRow + 1);
    lines.removeIf([this](int line) { return line < 0 || !diff()->lines[line].isChanged(); });
    return lines;
}

} // namespace sadna
