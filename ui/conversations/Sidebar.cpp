#include "ui/conversations/Sidebar.h"

#include "ui/Controls.h"
#include "ui/conversations/ConversationDelegate.h"
#include "ui/conversations/ConversationModel.h"
#include "ui/conversations/LiveSearch.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/conversations/StoredConversations.h"
#include "ui/theme/Icons.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QMenu>

namespace sadna {

Sidebar::Sidebar(OpenSessions &sessions, const StoredConversations &stored, QAction *newConversation, QWidget *parent)
    : QDockWidget(tr("Conversations"), parent), m_sessions(sessions), m_stored(stored),
      m_model(new ConversationModel(sessions, stored, this)), m_search(new LiveSearch(this)),
      m_searchField(new QLineEdit), m_hint(new PlainLabel({}, Color::Muted)), m_list(new QListView),
      m_links(new QVBoxLayout)
{
    setObjectName("sidebar");
    setFeatures(DockWidgetClosable);
    setTitleBarWidget(new QWidget);
    makeColumn(titleBarWidget());
    setWidget(new QWidget);
    setFocusProxy(m_searchField);

    QPushButton *start = buttonFor(newConversation, tr("New conversation"));
    start->setFlat(false);
    start->setFont(uiFont());
    start->setIcon(icon(u"plus"_s, Color::Text));
    m_searchField->setObjectName("conversationSearch");
    m_searchField->setPlaceholderText(tr("Search everything…"));
    m_searchField->setAccessibleName(tr("Search all conversations"));
    m_searchField->setClearButtonEnabled(true);
    m_searchField->installEventFilter(this);
    m_hint->setObjectName("sidebarHint");
    m_hint->setWordWrap(true);
    m_hint->setMargin(8);
    m_hint->hide();

    auto *top = new QVBoxLayout;
    top->setContentsMargins(10, 10, 10, 2);
    top->setSpacing(6);
    for (QWidget *control : std::initializer_list<QWidget *>{start, m_searchField, m_hint})
        top->addWidget(control);
    m_links->setContentsMargins(7, 6, 7, 8);
    QVBoxLayout *column = makeColumn(widget());
    column->addLayout(top);
    column->addWidget(m_list, 1);
    column->addLayout(m_links);

    setUpList();
    connectSearch();
    connect(m_model, &ConversationModel::modelReset, this, &Sidebar::showHint);
    connect(&stored, &StoredConversations::changed, this, &Sidebar::showHint);
}

void Sidebar::setUpList()
{
    m_list->setObjectName("conversations");
    m_list->setAccessibleName(windowTitle());
    m_list->setModel(m_model);
    m_list->setItemDelegate(new ConversationDelegate(*m_model));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->viewport()->setAutoFillBackground(false);
    m_list->installEventFilter(this);
    // The rows change places as conversations run, and the keyboard must keep its own.
    const auto kept = std::make_shared<QString>();
    connect(m_model, &ConversationModel::modelAboutToBeReset, this,
            [this, kept] { *kept = m_model->rows().value(m_list->currentIndex().row()).id; });
    connect(m_model, &ConversationModel::modelReset, this, [this, kept] {
        const QList<ConversationRow> &rows = m_model->rows();
        if (m_list->hasFocus() && !kept->isEmpty())
            m_list->setCurrentIndex(
                m_model->index(int(std::ranges::find(rows, *kept, &ConversationRow::id) - rows.begin())));
    });
    connect(m_list, &QListView::clicked, this, &Sidebar::choose);
    connect(m_list, &QListView::customContextMenuRequested, this, &Sidebar::showRowMenu);
}

void Sidebar::connectSearch()
{
    connect(m_searchField, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_choosesWhenFound = false;
        m_search->setText(text);
        m_list->scrollToTop();
    });
    connect(m_searchField, &QLineEdit::returnPressed, this, &Sidebar::chooseBestResult);
    connect(&m_stored, &StoredConversations::changed, m_search, &LiveSearch::refresh);
    connect(m_search, &LiveSearch::ended, this, [this] {
        m_searchFailure.clear();
        m_model->setResults({});
        showHint();
    });
    connect(m_search, &LiveSearch::found, this, [this](const SearchResults &results, const QString &failure) {
        m_searchFailure = failure;
        m_model->setResults(results);
        showHint();
        if (m_choosesWhenFound)
            chooseBestResult();
    });
}

void Sidebar::addLink(QAction *action, const QString &caption)
{
    QPushButton *link = buttonFor(action, caption);
    link->setFont(uiFont());
    m_links->addWidget(link, 0, Qt::AlignLeading);
}

void Sidebar::showNeighbour(int direction)
{
    showNext(direction, false);
}

bool Sidebar::showNextWaiting()
{
    m_searchField->clear();
    return showNext(1, true);
}

void Sidebar::toggleArchived()
{
    m_searchField->clear();
    m_model->toggle(ConversationModel::archiveGroup());
    m_list->scrollToBottom();
}

bool Sidebar::showNext(int direction, bool mustBeWaiting)
{
    const QList<ConversationRow> &rows = m_model->rows();
    const qsizetype current = std::ranges::find_if(rows, &ConversationRow::isCurrent) - rows.begin();
    const qsizetype start = current == rows.size() && direction > 0 ? -1 : current;
    for (qsizetype distance = 1; distance <= rows.size(); ++distance) {
        const int index = int((start + rows.size() + direction * distance) % rows.size());
        const ConversationRow &row = rows[index];
        if (row.kind != ConversationRow::Kind::Conversation || (mustBeWaiting && row.activity != Activity::Waiting))
            continue;
        m_list->scrollTo(m_model->index(index));
        choose(m_model->index(index));
        return true;
    }
    return false;
}

bool Sidebar::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusIn && watched == m_list && !m_list->currentIndex().isValid()) {
        const QList<ConversationRow> &rows = m_model->rows();
        m_list->setCurrentIndex(
            m_model->index(int(std::ranges::find_if(rows, &ConversationRow::isCurrent) - rows.begin())));
    }
    const bool isPress = event->type() == QEvent::KeyPress;
    if (!isPress && event->type() != QEvent::ShortcutOverride)
        return QDockWidget::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key == Qt::Key_Escape && !m_searchField->text().isEmpty()) {
        event->accept(); // as a shortcut it would stop the run
        if (isPress)
            m_searchField->clear();
    } else if (isPress && key == Qt::Key_Down && watched == m_searchField) {
        window()->setAttribute(Qt::WA_KeyboardFocusChange);
        m_list->setFocus();
        m_list->setCurrentIndex(m_model->index(m_searchField->text().isEmpty() ? 1 : 0));
    } else if (isPress && (key == Qt::Key_Return || key == Qt::Key_Enter) && watched == m_list) {
        choose(m_list->currentIndex());
    } else {
        return false;
    }
    return true;
}

void Sidebar::choose(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const ConversationRow row = m_model->rows()[index.row()];
    if (row.kind == ConversationRow::Kind::Heading)
        return;
    if (row.kind == ConversationRow::Kind::More) {
        m_model->toggle(row.group);
        return m_list->setCurrentIndex(m_model->index(qMin(index.row(), m_model->rowCount() - 1)));
    }
    Session *session =
        row.id.isEmpty() ? m_sessions.showBlank(row.project) : m_sessions.showStored(row.id, row.project);
    emit conversationChosen();
    if (row.kind == ConversationRow::Kind::Hit)
        emit hitChosen(session, row.hit);
}

void Sidebar::chooseBestResult()
{
    m_choosesWhenFound = m_search->isBehind();
    if (m_choosesWhenFound || m_searchField->text().trimmed().isEmpty())
        return;
    choose(m_model->index(m_model->rows().value(1).kind == ConversationRow::Kind::Hit ? 1 : 0));
}

void Sidebar::showRowMenu(QPoint position)
{
    const QModelIndex index = m_list->indexAt(position);
    if (!index.isValid() || m_model->rows()[index.row()].id.isEmpty())
        return;
    choose(index);
    auto *menu = new QMenu(this);
    menu->setObjectName("conversationMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (QAction *action : std::as_const(m_rowActions)) {
        if (action->isEnabled())
            menu->addAction(action);
    }
    menu->popup(m_list->viewport()->mapToGlobal(position));
}

void Sidebar::showHint()
{
    const QString empty = m_searchField->text().trimmed().isEmpty()
                              ? tr("Open a folder to start your first conversation.")
                              : tr("No title, prompt, reply, command or path has all of these words.");
    const QString failure = m_stored.failure().isEmpty() ? m_searchFailure : m_stored.failure();
    m_hint->setText(failure.isEmpty() ? empty : failure);
    m_hint->setColor(failure.isEmpty() ? Color::Muted : Color::Danger);
    m_hint->setVisible(!failure.isEmpty() || m_model->rows().isEmpty());
}

} // namespace sadna
