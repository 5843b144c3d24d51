// The lines of a diff, unified or side by side, with folds, search and steps from change to change.
#pragma once

#include "ui/LatestResult.h"
#include "ui/changes/DiffLayout.h"
#include "ui/changes/DiffSearch.h"

#include <QWidget>

#include <array>

namespace sadna {

class DiffEditor;

class DiffView : public QWidget
{
    Q_OBJECT

public:
    explicit DiffView(QWidget *parent = nullptr);

    // It must have lines. The view opens at the first change.
    void setDiff(const SharedDiff &diff);
    // What is on the screen, which follows setDiff() a moment later.
    SharedDiff diff() const { return m_layout.diff; }
    void setSplit(bool split);
    void unfoldAll();
    // Texts to show below lines of the diff, by line.
    void setRemarks(const QMap<int, QString> &remarks);
    void setContextActions(const QList<QAction *> &actions);

    // The direction is 1 or -1. Both go round at the ends.
    void goToChange(int direction);
    void goToMatch(int direction);
    // To the change that has this line of the diff. -1 goes nowhere.
    void goToLine(int line);
    void find(const QString &needle);

    QList<int> selectedLines() const;
    // The changed lines in the selected rows, of either side.
    QList<int> selectedChanges() const;

signals:
    void laidOut();
    // Counted from 1; 0 if there is none.
    void changeReached(qsizetype number, qsizetype count);
    void matchReached(qsizetype number, qsizetype count);

private:
    void layOut(const std::function<void()> &then);
    void layOutInPlace();
    void showRemarks();
    void showChange(qsizetype index);
    void showMatch();
    void search(bool jump);
    void reveal(DiffEditor *editor, int row, ByteRange range);
    DiffEditor *editorOf(int line) const;

    std::array<DiffEditor *, 2> m_editors{};
    DiffEditor *m_active = nullptr;
    SharedDiff m_wanted;
    DiffLayout m_layout;
    std::shared_ptr<LineColorCache> m_colors;
    bool m_split = false;
    QSet<int> m_unfolded;
    QMap<int, QString> m_remarks;
    QString m_needle;
    QList<DiffMatch> m_matches;
    qsizetype m_match = 0;
    LatestResult m_layingOut;
    LatestResult m_searching;
};

} // namespace sadna
