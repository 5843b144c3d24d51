// One file's change, in whatever form suits it, under a strip of what can be done with it.
#pragma once

#include "ui/Controls.h"
#include "ui/LatestResult.h"
#include "ui/changes/ChangeActions.h"
#include "ui/changes/ReviewComments.h"

class QStackedWidget;

namespace sadna {

class DiffView;
class ImageComparison;
class InputStrip;

class FileChangeView : public QWidget
{
    Q_OBJECT

public:
    explicit FileChangeView(const ChangeActions &actions, QWidget *parent = nullptr);

    // Empty shows none.
    void setChange(const std::optional<NetChange> &change);
    // Goes to the lines of one of the changes that make up the one that has been set.
    void seek(const FileChanged &part);
    void showComments(const ReviewComments &comments);
    // In the new version: at the caret, or what replaced that line, or the nearest one before it that is still there.
    int currentLineNumber() const;

    // The diff on the screen; null while it has no lines.
    SharedDiff shownLines() const;
    // Those of its changed lines that are selected, or that the caret is on.
    QList<int> selectedChanges() const;

signals:
    void pageChanged();
    void reported(const QString &message);
    void commented(const sadna::FileDiff &diff, const QList<int> &lines, const QString &text);

private:
    Strip *makeToolStrip();
    void connectSearch();
    void connectComments();
    void present(const SharedDiff &diff);
    void showPage(QWidget *page);
    void showRemarks();
    void showSought();
    void startComment();

    ChangeActions m_actions;
    std::optional<NetChange> m_change;
    SharedDiff m_diff;
    ReviewComments m_comments;
    SharedDiff m_commentedDiff;
    QList<int> m_commentedLines;
    LatestResult m_loading;
    SharedDiff m_sought;
    LatestResult m_seeking;

    QPushButton *m_revertChange = nullptr;
    QPushButton *m_revertFile = nullptr;
    PlainLabel *m_position;
    InputStrip *m_search;
    InputStrip *m_comment;
    Strip *m_noteStrip;
    PlainLabel *m_notes;
    QStackedWidget *m_pages;
    DiffView *m_lines;
    ImageComparison *m_images;
    PlainLabel *m_message;
};

} // namespace sadna
