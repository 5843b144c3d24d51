#include "ui/changes/DiffLayout.h"

namespace sadna {
namespace {

constexpr int contextLines = 3;
constexpr int shortestFold = 3;

class LayoutBuilder
{
public:
    LayoutBuilder(const SharedDiff &diff, bool split, const QSet<int> &unfolded)
        : m_lines(diff->lines), m_unfolded(unfolded), m_layout{.diff = diff}
    {
        using enum DiffColumn::Side;
        m_layout.columns = split ? QList<DiffColumn>{{Old}, {New}} : QList<DiffColumn>{{Both}};
        m_layout.rowOfLine.resize(m_lines.size());
    }

    DiffLayout build()
    {
        for (int start = 0, end = 0; start < m_lines.size(); start = end) {
            while (end < m_lines.size() && m_lines[end].isChanged() == m_lines[start].isChanged())
                ++end;
            if (m_lines[start].isChanged())
                addChange(start, end);
            else
                addUnchanged(start, end);
        }
        for (DiffColumn &column : m_layout.columns)
            column.text.chop(1);
        return m_layout;
    }

private:
    int rowCount() const { return int(m_layout.columns.first().lines.size()); }

    void addCell(DiffColumn &column, int line)
    {
        if (line >= 0) {
            m_layout.rowOfLine[line] = int(column.lines.size());
            column.text.append(m_lines[line].text).append(m_lines[line].endTag);
        }
        column.text.append('\n');
        column.lines.append(line);
    }

    void addChange(int start, int end)
    {
        m_layout.changeRows.append(rowCount());
        DiffColumn &first = m_layout.columns.first();
        DiffColumn &last = m_layout.columns.last();
        for (int line = start; line < end; ++line)
            addCell(m_lines[line].isRemoved() ? first : last, line);
        while (first.lines.size() != last.lines.size())
            addCell(first.lines.size() < last.lines.size() ? first : last, -1);
    }

    void addUnchanged(int start, int end)
    {
        const int foldStart = start == 0 ? 0 : start + contextLines;
        const int foldEnd = end == m_lines.size() ? end : end - contextLines;
        const bool folds = foldEnd - foldStart >= shortestFold && !m_unfolded.contains(foldStart);
        for (int line = start; line < end; ++line) {
            if (folds && line == foldStart) {
                addFold(foldStart, foldEnd);
                line = foldEnd - 1;
                continue;
            }
            for (DiffColumn &column : m_layout.columns)
                addCell(column, line);
        }
    }

    void addFold(int start, int end)
    {
        std::fill(m_layout.rowOfLine.begin() + start, m_layout.rowOfLine.begin() + end, rowCount());
        m_layout.foldRows.insert(rowCount());
        const int count = m_lines[end - 1].newNumber - m_lines[start].newNumber + 1;
        for (DiffColumn &column : m_layout.columns) {
            column.text += Tr::tr("⋯ %Ln unchanged line(s)", nullptr, count).toUtf8() + '\n';
            column.lines.append(start);
        }
    }

    const QList<ShownLine> &m_lines;
    const QSet<int> &m_unfolded;
    DiffLayout m_layout;
};

} // namespace

DiffLayout layOutDiff(const SharedDiff &diff, bool split, const QSet<int> &unfolded)
{
    return LayoutBuilder(diff, split, unfolded).build();
}

} // namespace sadna
