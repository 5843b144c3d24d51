#include "ui/changes/FileChangeView.h"

#include "ui/changes/DiffView.h"
#include "ui/changes/ImageComparison.h"
#include "ui/changes/InputStrip.h"
#include "ui/theme/Icons.h"

#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QStackedWidget>

namespace sadna {

FileChangeView::FileChangeView(const ChangeActions &actions, QWidget *parent)
    : QWidget(parent), m_actions(actions), m_position(new PlainLabel({}, Color::Muted)),
      m_search(new InputStrip(u"diffSearch"_s, tr("Find in this file"))),
      m_comment(new InputStrip(u"commentText"_s, tr("Your comment; Enter adds it"))),
      m_noteStrip(new Strip(Color::WarningFill)), m_notes(new PlainLabel), m_pages(new QStackedWidget),
      m_lines(new DiffView), m_images(new ImageComparison), m_message(makeHint())
{
    m_notes->setObjectName("diffNotes");
    m_notes->setFont(smallFont());
    m_notes->setWordWrap(true);
    m_noteStrip->row()->addWidget(m_notes);
    m_message->setObjectName("diffMessage");
    for (QWidget *page : std::initializer_list<QWidget *>{m_message, m_lines, m_images})
        m_pages->addWidget(page);

    QVBoxLayout *column = makeColumn(this);
    for (Strip *strip : std::initializer_list<Strip *>{makeToolStrip(), m_search, m_comment, m_noteStrip})
        column->addWidget(strip);
    column->addWidget(m_pages, 1);

    m_lines->setSplit(actions.split->isChecked());
    m_lines->setContextActions({actions.comment, actions.revertChange, actions.revertFile, actions.openInEditor,
                                actions.copyFilePatch, actions.unfoldAll});
    connect(actions.split, &QAction::toggled, m_lines, &DiffView::setSplit);
    connect(actions.unfoldAll, &QAction::triggered, m_lines, &DiffView::unfoldAll);
    connect(actions.nextChange, &QAction::triggered, this, [this] { m_lines->goToChange(1); });
    connect(actions.previousChange, &QAction::triggered, this, [this] { m_lines->goToChange(-1); });
    connect(m_lines, &DiffView::changeReached, this, [this](qsizetype number, qsizetype count) {
        m_position->setText(tr("Change %L1 of %L2").arg(number).arg(count));
    });
    connect(m_lines, &DiffView::laidOut, this, [this] {
        if (m_lines->diff() == m_diff)
            showPage(m_lines);
        showRemarks();
        showSought();
    });
    connectSearch();
    connectComments();
    showPage(m_message);
}

Strip *FileChangeView::makeToolStrip()
{
    auto *more = new QAction(icon(u"more"_s), tr("More"), this);
    QPushButton *moreButton = buttonFor(more);

    auto *menu = new QMenu(this);
    menu->addActions({m_actions.revertFile, m_actions.openInEditor, m_actions.copyFilePatch, m_actions.copyPatch,
                      m_actions.unfoldAll});
    connect(more, &QAction::triggered, this,
            [menu, moreButton] { menu->popup(moreButton->mapToGlobal(moreButton->rect().bottomLeft())); });

    m_position->setObjectName("changePosition");
    m_position->setFont(smallFont());
    m_position->setElided(true);
    auto *strip = new Strip(Color::Panel);
    strip->row()->setContentsMargins(12, 2, 6, 3);
    strip->row()->setSpacing(2);
    strip->row()->addWidget(m_position, 1);
    for (QAction *action : {m_actions.previousChange, m_actions.nextChange, m_actions.find})
        strip->row()->addWidget(buttonFor(action));
    m_revertChange = buttonFor(m_actions.revertChange, tr("Revert"));
    m_revertFile = buttonFor(m_actions.revertFile, tr("Revert"));
    strip->row()->addWidget(m_revertChange);
    strip->row()->addWidget(m_revertFile);
    strip->row()->addWidget(buttonFor(m_actions.comment, tr("Comment")));
    strip->row()->addWidget(moreButton);
    return strip;
}

void FileChangeView::connectSearch()
{
    connect(m_actions.find, &QAction::triggered, m_search, &InputStrip::open);
    connect(m_search->input(), &QLineEdit::textChanged, m_lines, &DiffView::find);
    connect(m_search, &InputStrip::accepted, this, [this](bool backwards) { m_lines->goToMatch(backwards ? -1 : 1); });
    connect(m_search, &InputStrip::dismissed, this, [this] {
        m_search->input()->clear();
        m_lines->setFocus();
    });
    connect(m_lines, &DiffView::matchReached, this, [this](qsizetype number, qsizetype count) {
        const QString found =
            number > 0 ? tr("%L1 of %L2").arg(number).arg(count) : tr("%Ln match(es)", nullptr, int(count));
        m_search->setLabel(m_search->input()->text().isEmpty() ? QString() : found);
    });
}

void FileChangeView::connectComments()
{
    connect(m_actions.comment, &QAction::triggered, this, &FileChangeView::startComment);
    connect(m_comment, &InputStrip::dismissed, m_lines, qOverload<>(&QWidget::setFocus));
    connect(m_comment, &InputStrip::accepted, this, [this] {
        emit commented(*m_commentedDiff, m_commentedLines, m_comment->input()->text().trimmed());
        m_comment->dismiss();
    });
}

void FileChangeView::startComment()
{
    const QList<int> lines = m_lines->selectedLines();
    if (lines.isEmpty())
        return emit reported(tr("Select the lines to comment on."));
    // The agent may change the file again while the user is typing.
    m_commentedDiff = m_lines->diff();
    m_commentedLines = lines;
    const LineSpan span = spanOf(*m_commentedDiff, lines);
    m_comment->setLabel(span.first == span.last ? tr("Line %1").arg(span.first)
                                                : tr("Lines %1–%2").arg(span.first).arg(span.last));
    m_comment->input()->setText(m_comments.on(*m_commentedDiff).value(lines.last()));
    m_comment->open();
}

void FileChangeView::setChange(const std::optional<NetChange> &change)
{
    if (change == m_change)
        return;
    // Another version of the same file stays until the new one is ready, so the view does not flicker.
    if (!change || !m_change || change->path != m_change->path) {
        m_diff.reset();
        m_sought.reset();
        m_seeking.discard();
        m_message->clear();
        m_noteStrip->hide();
        showPage(m_message);
    }
    m_change = change;
    if (!change) {
        m_comment->hide();
        return m_loading.discard();
    }
    m_loading.await(loadFileDiff(*change), this, [this](const Result<SharedDiff> &diff) {
        present(diff ? *diff : std::make_shared<FileDiff>(FileDiff{.notes = {diff.error().message}}));
    });
}

void FileChangeView::seek(const FileChanged &part)
{
    m_sought.reset();
    m_seeking.await(loadFileDiff({.path = part.path, .oldPath = part.path, .before = part.before, .after = part.after}),
                    this, [this](const Result<SharedDiff> &diff) {
                        m_sought = diff.value_or(nullptr);
                        showSought();
                    });
}

void FileChangeView::showSought()
{
    if (m_sought && m_diff && m_diff == shownLines() && m_diff->change == m_change)
        m_lines->goToLine(lineLike(*m_diff, *std::exchange(m_sought, nullptr)));
}

void FileChangeView::present(const SharedDiff &diff)
{
    m_diff = diff;
    const bool hasImage = !diff->imageBefore.isNull() || !diff->imageAfter.isNull();
    m_notes->setText(diff->notes.join(u'\n'));
    m_noteStrip->setVisible(!diff->notes.isEmpty() && (hasImage || !diff->lines.isEmpty()));
    m_images->setImages(diff->imageBefore, diff->imageAfter);
    if (!diff->lines.isEmpty())
        return m_lines->setDiff(diff);
    m_message->setText(m_notes->text());
    showPage(hasImage ? static_cast<QWidget *>(m_images) : m_message);
}

void FileChangeView::showPage(QWidget *page)
{
    m_pages->setCurrentWidget(page);
    // An image, a rename or a change of mode has no lines to choose from.
    m_revertChange->setVisible(page == m_lines);
    m_revertFile->setVisible(page != m_lines);
    emit pageChanged();
    if (page != m_lines)
        m_position->clear();
}

void FileChangeView::showComments(const ReviewComments &comments)
{
    m_comments = comments;
    showRemarks();
}

void FileChangeView::showRemarks()
{
    if (!m_lines->diff())
        return;
    static const QRegularExpression screenLine(uR"((.{1,48})(?: +|$))"_s);
    QMap<int, QString> remarks = m_comments.on(*m_lines->diff());
    for (QString &text : remarks)
        text = text.replace(screenLine, u"▎ \\1\n"_s).chopped(1);
    m_lines->setRemarks(remarks);
}

SharedDiff FileChangeView::shownLines() const
{
    return m_pages->currentWidget() == m_lines ? m_lines->diff() : nullptr;
}

QList<int> FileChangeView::selectedChanges() const
{
    return m_lines->selectedChanges();
}

int FileChangeView::currentLineNumber() const
{
    if (!shownLines())
        return 1;
    const QList<ShownLine> &lines = m_lines->diff()->lines;
    const int caret = m_lines->selectedLines().value(0, -1);
    int added = std::max(0, caret);
    while (added < lines.size() && lines[added].isRemoved())
        ++added;
    for (int line = added < lines.size() && lines[added].isAdded() ? added : caret; line >= 0; --line) {
        if (lines[line].newNumber > 0)
            return lines[line].newNumber;
    }
    return 1;
}

} // namespace sadna
