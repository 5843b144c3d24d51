#include "ui/conversations/Sidebar.h"

#include "ui/Controls.h"
#include "ui/conversations/ConversationDelegate.h"
#include "ui/conversations/ConversationModel.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/conversations/StoredConversations.h"
#include "ui/theme/Icons.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>

namespace sadna {

Sidebar::Sidebar(OpenSessions &sessions, const StoredConversations &stored, QAction *newConversation, QWidget *parent)
    : QDockWidget(tr("Conversations"), parent), m_sessions(sessions), m_stored(stored),
      m_model(new ConversationModel(sessions, stored, this)), m_filter(new QLineEdit),
      m_hint(new PlainLabel({}, Color::Muted)), m_list(new QListView), m_links(new QVBoxLayout)
{
    setObjectName("sidebar");
    setFeatures(DockWidgetClosable);
    setTitleBarWidget(new QWidget);
    makeColumn(titleBarWidget());
    setWidget(new QWidget);
    setFocusProxy(m_filter);

    QPushButton *start = buttonFor(newConversation, tr("New conversation"));
    start->setFlat(false);
    start->setFont(uiFont());
    start->setIcon(icon(u"plus"_s, Color::Text));
    m_filter->setObjectName("conversationFilter");
    m_filter->setPlaceholderText(tr("Find a conversation…"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->installEventFilter(this);
    m_hint->setObjectName("sidebarHint");
    m_hint->setWordWrap(true);
    m_hint->setMargin(8);
    m_hint->hide();
    m_list->setObjectName("conversations");
    m_list->setAccessibleName(windowTitle());
    m_list->setModel(m_model);
    m_list->setItemDelegate(new ConversationDelegate(*m_model));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAutoFillBackground(false);

    auto *top = new QVBoxLayout;
    top->setContentsMargins(10, 10, 10, 2);
    top->setSpacing(6);
    for (QWidget *control : std::initializer_list<QWidget *>{start, m_filter, m_hint})
        top->addWidget(control);
    m_links->setContentsMargins(7, 6, 7, 8);
    QVBoxLayout *column = makeColumn(widget());
    column->addLayout(top);
    column->addWidget(m_list, 1);
    column->addLayout(m_links);

    connect(m_filter, &QLineEdit::textChanged, m_model, &ConversationModel::setFilter);
    connect(m_filter, &QLineEdit::returnPressed, this, [this] { choose(m_model->index(1)); });
    connect(m_list, &QListView::clicked, this, &Sidebar::choose);
    connect(m_list, &QListView::activated, this, &Sidebar::choose);
    connect(m_model, &ConversationModel::modelReset, this, &Sidebar::showHint);
    connect(&stored, &StoredConversations::changed, this, &Sidebar::showHint);
}

void Sidebar::addLink(QAction *action, const QString &caption)
{
    QPushButton *link = buttonFor(action, caption);
    link->setFont(uiFont());
    m_links->addWidget(link, 0, Qt::AlignLeading);
}

void Sidebar::showNeighbour(int direction)
{
    const QList<ConversationRow> &rows = m_model->rows();
    const qsizetype current = std::ranges::find_if(rows, &ConversationRow::isCurrent) - rows.begin();
    for (qsizetype distance = 1; distance <= rows.size(); ++distance) {
        const int row = int((current + rows.size() + direction * distance) % rows.size());
        if (rows[row].kind == ConversationRow::Kind::Conversation) {
            m_list->scrollTo(m_model->index(row));
            return choose(m_model->index(row));
        }
    }
}

bool Sidebar::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Down)
        return QDockWidget::eventFilter(watched, event);
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    m_list->setFocus();
    m_list->setCurrentIndex(m_model->index(1));
    return true;
}

void Sidebar::choose(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const ConversationRow row = m_model->rows()[index.row()];
    if (row.kind == ConversationRow::Kind::More)
        return m_model->expand(row.project);
    if (row.kind == ConversationRow::Kind::Project)
        m_sessions.showBlank(row.project);
    else
        m_sessions.showStored(row.id, row.project);
    emit conversationChosen();
}

void Sidebar::showHint()
{
    const QString empty = m_filter->text().isEmpty() ? tr("Open a folder to start your first conversation.")
                                                     : tr("No title or project matches.");
    const QString failure = m_stored.failure();
    m_hint->setText(failure.isEmpty() ? empty : failure);
    m_hint->setColor(failure.isEmpty() ? Color::Muted : Color::Danger);
    m_hint->setVisible(!failure.isEmpty() || m_model->rows().isEmpty());
}

} // namespace sadna
