#include "ui/changes/ChangesPane.h"

#include "agentlib/store/StoreTasks.h"
#include "ui/ShownConversation.h"
#include "ui/changes/ChangedFileList.h"
#include "ui/changes/FileChangeView.h"
#include "ui/theme/FlatStyle.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSplitter>

namespace sadna {

ChangesPane::ChangesPane(ShownConversation &conversation, QWidget *parent)
    : DockPane(tr("Changes"), parent), m_conversation(conversation), m_actions(this),
      m_count(new PlainLabel({}, Color::Muted)), m_hint(makeHint()), m_splitter(new QSplitter(Qt::Vertical)),
      m_list(new ChangedFileList), m_commentStrip(new Strip(Color::WarningFill, Qt::TopEdge)),
      m_commentCount(new PlainLabel)
{
    setObjectName("changesPane");
    setFocusProxy(m_list);
    m_hint->setObjectName("changesHint");
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_list);
    m_splitter->hide();
    body()->addWidget(m_hint, 1);
    body()->addWidget(m_splitter, 1);
    buildHeading();
    buildCommentStrip();
    connectActions();

    const auto startOver = [this] {
        m_followsEdits = true;
        m_wantedPath.clear();
        showFile(-1);
        rescope();
        if (m_loading.isBusy()) {
            m_changes = ScopedChanges();
            listFiles();
        }
        showComments();
    };
    connect(&conversation, &ShownConversation::replaced, this, startOver);
    connect(&conversation, &ShownConversation::refilled, this, &ChangesPane::rescope);
    connect(&conversation, &ShownConversation::eventsAppended, this, &ChangesPane::takeEvents);
    connect(&conversation, &ShownConversation::stepSelected, this, &ChangesPane::followStep);
    connect(&conversation, &ShownConversation::steppingChanged, this, &ChangesPane::rescope);
    connect(&conversation, &ShownConversation::runningChanged, this, &ChangesPane::updateActions);
    connect(m_list, &RowView::rowPicked, this, &ChangesPane::pickFile);
    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_listHeightIsUsers = true; });
    startOver();
}

void ChangesPane::buildHeading()
{
    m_scopeButton = new QPushButton;
    m_scopeButton->setObjectName("changeScope");
    m_scopeButton->setFlat(true);
    m_scopeButton->setFont(smallFont());
    m_scopeButton->setFocusPolicy(Qt::TabFocus);
    m_scopeButton->setMenu(new QMenu(this));
    m_scopeButton->menu()->addActions(m_actions.wholeConversation->actionGroup()->actions());
    heading()->addWidget(m_scopeButton);
    m_count->setObjectName("changedFileCount");
    m_count->setFont(smallFont());
    m_count->setElided(true);
    heading()->addWidget(m_count, 1);
    heading()->addWidget(buttonFor(m_actions.split, tr("Split")));
}

void ChangesPane::buildCommentStrip()
{
    m_commentCount->setObjectName("commentCount");
    m_commentCount->setElided(true);
    QPushButton *send = buttonFor(m_actions.sendComments, tr("Send"));
    send->setFlat(false);
    setPrimary(send);
    m_commentStrip->row()->addWidget(m_commentCount, 1);
    m_commentStrip->row()->addWidget(buttonFor(m_actions.discardComments, tr("Discard")));
    m_commentStrip->row()->addWidget(send);
    body()->addWidget(m_commentStrip);
}

void ChangesPane::connectActions()
{
    const auto on = [this](QAction *action, auto work) { connect(action, &QAction::triggered, this, work); };
    const auto moveBy = [this](int rows) {
        pickFile((m_list->currentIndex().row() + rows + int(files().size())) % int(files().size()));
    };
    connect(m_actions.wholeConversation->actionGroup(), &QActionGroup::triggered, this, [this] {
        m_conversation.setStepping(false);
        rescope();
    });
    on(m_actions.nextFile, [moveBy] { moveBy(1); });
    on(m_actions.previousFile, [moveBy] { moveBy(-1); });
    on(m_actions.copyPatch, [this] { copyPatch(files()); });
    on(m_actions.copyFilePatch, [this] { copyPatch({*currentFile()}); });
    on(m_actions.openInEditor, [this] { emit editorRequested(currentFile()->path, m_file->currentLineNumber()); });
    on(m_actions.sendComments, [this] {
        emit promptRequested(m_comments.value(m_conversation.id()).message(m_conversation.state().project()));
        clearComments(m_conversation.id());
    });
    on(m_actions.revertFile, [this] { emit fileRevertRequested(*currentFile(), m_changes.scope()); });
    on(m_actions.revertChange, [this] {
        // A file that comes or goes may take its folders along.
        if (!currentFile()->before || !currentFile()->after)
            m_actions.revertFile->trigger();
        else if (const QList<int> lines = m_file->selectedChanges(); !lines.isEmpty())
            emit linesRevertRequested(*m_file->shownLines(), lines);
        else
            emit reported(tr("Click a changed line first, or go to one with Next change."));
    });
}

void ChangesPane::updateActions()
{
    const std::optional<NetChange> file = currentFile();
    const bool hasLines = file && m_file && m_file->shownLines();
    const bool isOwn = !m_conversation.isReadOnly();
    const bool canRevert = file && isOwn && !m_conversation.isRunning() && !m_conversation.isLoading();
    for (QAction *action : {m_actions.nextChange, m_actions.previousChange, m_actions.unfoldAll, m_actions.find})
        action->setEnabled(hasLines);
    m_actions.nextFile->setEnabled(files().size() > 1);
    m_actions.previousFile->setEnabled(files().size() > 1);
    m_actions.comment->setEnabled(hasLines && isOwn);
    m_actions.revertChange->setEnabled(hasLines && canRevert);
    m_actions.revertFile->setEnabled(canRevert);
    m_actions.sendComments->setEnabled(m_comments.value(m_conversation.id()).count() > 0 &&
                                       !m_conversation.isLoading());
    m_actions.copyPatch->setEnabled(file.has_value());
    m_actions.copyFilePatch->setEnabled(file.has_value());
    m_actions.openInEditor->setEnabled(file && file->after && isOwn);
}

const QList<NetChange> &ChangesPane::files() const
{
    return m_list->files();
}

std::optional<NetChange> ChangesPane::currentFile() const
{
    const QModelIndex current = m_list->currentIndex();
    return current.isValid() ? std::optional(files()[current.row()]) : std::nullopt;
}

// Empty while it depends on a step that has not been chosen, or on events that have not been read.
std::optional<ChangeScope> ChangesPane::wantedScope() const
{
    const ConversationState &state = m_conversation.state();
    const qsizetype step = m_conversation.selectedStep();
    if (!m_conversation.hasAllChanges() || (m_conversation.isLoading() && m_actions.selectedPrompt->isChecked()))
        return std::nullopt;
    if (m_conversation.isStepping())
        return ChangeScope::upToStep(state, step);
    if (m_actions.selectedStep->isChecked())
        return step < 0 ? std::nullopt : std::optional(ChangeScope::ofStep(state, step));
    if (m_actions.selectedPrompt->isChecked() && !state.steps().isEmpty())
        return ChangeScope::ofPrompt(state, step < 0 ? state.steps().size() - 1 : step);
    return ChangeScope();
}

void ChangesPane::rescope()
{
    const std::optional<ChangeScope> scope = wantedScope();
    m_scope = scope.value_or(ChangeScope{.lastSeq = 0});
    const QString name = m_actions.wholeConversation->actionGroup()->checkedAction()->text();
    m_scopeButton->setText(m_conversation.isStepping() ? tr("Up to step %L1").arg(m_conversation.selectedStep() + 1)
                                                       : name);
    if (!scope && m_conversation.isLoading())
        m_hint->clear();
    else if (!scope)
        m_hint->setText(tr("Select a step in the timeline or the chat to see what it changed."));
    else if (scope == ChangeScope())
        m_hint->setText(tr("No files have changed yet. Each edit shows here as a diff."));
    else
        m_hint->setText(tr("No files changed in this part of the conversation."));
    catchUp(m_scope == ChangeScope() ? m_wholeConversations.of(m_conversation) : ScopedChanges(m_scope),
            m_wantedPath.isEmpty());
    updateActions();
}

// Until a long scope is ready, the list stays as it is.
void ChangesPane::catchUp(ScopedChanges changes, bool showsLatest)
{
    const ConversationState &state = m_conversation.state();
    if (m_loading.takesOver(changes, state, this,
                            [this, showsLatest](const ScopedChanges &loaded) { catchUp(loaded, showsLatest); }))
        return;
    changes.catchUp(state);
    const bool isAsListed = changes.files().isSharedWith(files()) && (files().isEmpty() || currentFile());
    if (showsLatest && !isAsListed && !changes.latestPath().isEmpty())
        m_wantedPath = changes.latestPath();
    if (changes.scope() == ChangeScope() && !m_conversation.isLoading())
        m_wholeConversations.of(m_conversation) = changes;
    m_changes = std::move(changes);
    if (!isAsListed)
        listFiles();
}

void ChangesPane::takeEvents(const QList<Event> &events)
{
    const bool scopeMayEnd = std::ranges::any_of(events, &Event::as<RequestStarted>);
    if (scopeMayEnd && wantedScope().value_or(m_scope) != m_scope)
        rescope();
    else if (!m_loading.isBusy())
        catchUp(m_changes, m_followsEdits);
}

void ChangesPane::followStep()
{
    if (m_picking)
        return;
    const Step &step = m_conversation.state().steps()[m_conversation.selectedStep()];
    if (!step.changes.isEmpty())
        m_wantedPath = step.changes.first().path;
    if (wantedScope() != m_scope)
        rescope();
    else if (const int row = m_list->rowOf(m_wantedPath); row >= 0)
        showFile(row);
    if (!step.changes.isEmpty() && currentFile() && m_list->currentIndex().row() == m_list->rowOf(m_wantedPath))
        m_file->seek(step.changes.first());
}

void ChangesPane::listFiles()
{
    m_list->setFiles(m_changes.files(), m_conversation.state().project());
    const bool any = !files().isEmpty();
    m_count->setText(any ? tr("%Ln file(s)", nullptr, int(files().size())) : QString());
    m_hint->setVisible(!any);
    m_splitter->setVisible(any);

    if (any && !m_file) {
        m_file = new FileChangeView(m_actions);
        m_splitter->addWidget(m_file);
        m_splitter->setStretchFactor(1, 1);
        connect(m_file, &FileChangeView::pageChanged, this, &ChangesPane::updateActions);
        connect(m_file, &FileChangeView::reported, this, &ChangesPane::reported);
        connect(m_file, &FileChangeView::commented, this,
                [this](const FileDiff &diff, const QList<int> &lines, const QString &text) {
                    m_comments[m_conversation.id()].set(diff, lines, text);
                    showComments();
                });
    }
    fitList();
    showFile(any ? std::max(0, m_list->rowOf(m_wantedPath)) : -1);
}

// Whole rows, in a quarter of a tall pane and at most two fifths of a short one: the diff needs the room more.
void ChangesPane::fitList()
{
    if (!m_file || m_listHeightIsUsers)
        return;
    const int room = widget()->height() - m_splitter->handleWidth();
    const int row = m_list->heightOfRows();
    const int wanted = std::max(m_list->sizeHint().height() / row, std::min(int(files().size()), room / 4 / row));
    const int height = std::min(wanted, std::max(1, room * 2 / 5 / row)) * row;
    m_splitter->setSizes({height, std::max(height, room - height)});
}

void ChangesPane::resizeEvent(QResizeEvent *event)
{
    DockPane::resizeEvent(event);
    fitList();
}

void ChangesPane::showFile(int row)
{
    m_list->markRow(row);
    if (m_file)
        m_file->setChange(currentFile());
    updateActions();
}

void ChangesPane::pickFile(int row)
{
    const NetChange file = files()[row];
    m_followsEdits = false;
    m_wantedPath = file.path;
    showFile(row);
    // The scope stays as it is, although the selected step moves.
    const QScopedValueRollback picking(m_picking, true);
    if (!m_conversation.isStepping() && !m_actions.selectedStep->isChecked())
        m_conversation.selectStep(m_conversation.state().indexOfCall(file.lastCallId));
}

void ChangesPane::clearComments(const QString &conversationId)
{
    m_comments.remove(conversationId);
    showComments();
}

void ChangesPane::showComments()
{
    const ReviewComments comments = m_comments.value(m_conversation.id());
    const int count = int(comments.count());
    m_commentStrip->setVisible(count > 0);
    m_commentCount->setText(tr("%n comment(s) for the agent", nullptr, count));
    updateActions();
    m_actions.discardComments->setEnabled(count > 0);
    if (m_file)
        m_file->showComments(comments);
}

void ChangesPane::copyPatch(const QList<NetChange> &changes)
{
    const QString project = m_conversation.state().project();
    const auto work = withStore([changes, project](Store &store) { return makePatch(store, changes, project); });
    whenReady(work, this, [this, count = changes.size()](const Result<Patch> &patch) {
        if (!patch)
            return emit reported(patch.error().message);
        QString message = tr("There is nothing here that a git patch can hold.");
        if (!patch->text.isEmpty()) {
            QGuiApplication::clipboard()->setText(patch->text);
            message = tr("Copied a patch of %n file(s).", nullptr, int(count - patch->leftOut.size()));
        }
        if (!patch->leftOut.isEmpty())
            message += u' ' + tr("Left out, being outside the project: %1").arg(patch->leftOut.join(u", "_s));
        emit reported(message);
    });
}

} // namespace sadna
