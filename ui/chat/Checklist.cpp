#include "ui/chat/Checklist.h"

#include "agentlib/core/Text.h"
#include "ui/chat/transcript/CallRows.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/Icons.h"
#include "ui/theme/PlainLabel.h"

#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

#include <ranges>

namespace sadna {
namespace {

constexpr qsizetype mostItemsShown = 6;

class TodoMark : public QWidget
{
public:
    explicit TodoMark(StatusLook look) : m_look(std::move(look)) { setFixedSize(14, 14); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paintIcon(painter, rect(), m_look.icon, m_look.color);
    }

private:
    StatusLook m_look;
};

// A list ends with its task: when a run has completed and something else has begun.
QList<Todo> currentTodos(const ConversationState &state)
{
    for (const Event &event : state.events() | std::views::reverse) {
        if (!event.line.isEmpty() || state.isRewound(event.seq))
            continue;
        if (const auto *end = event.as<RunEnded>();
            end && end->outcome == Outcome::Completed && event.seq < state.events().size())
            break;
        if (const auto *result = event.as<ToolFinished>(); result && result->status == ToolStatus::Done) {
            if (const Step *call = state.call(result->callId); call && call->toolName == todoToolName)
                return parseTodos(call->input).value_or(QList<Todo>());
        }
    }
    return {};
}

bool isStillToDo(const Todo &todo)
{
    return todo.status != Todo::Status::Completed;
}

} // namespace

Checklist::Checklist(QWidget *parent) : QWidget(parent), m_heading(new QPushButton(this))
{
    setObjectName("checklist");
    setAccessibleName(tr("The agent's checklist"));
    hide();
    m_heading->setObjectName("checklistHeading");
    m_heading->setFlat(true);
    m_heading->setFocusPolicy(Qt::TabFocus);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(4, 3, 12, 3);
    column->setSpacing(0);
    column->addWidget(m_heading, 0, Qt::AlignLeading);
    connect(m_heading, &QPushButton::clicked, this, [this] {
        m_isOpen = !m_isOpen;
        showItems();
    });
}

void Checklist::follow(const ConversationState *state)
{
    const QList<Todo> todos = state ? currentTodos(*state) : QList<Todo>();
    if (std::exchange(m_todos, todos) == todos)
        return;
    showItems();
    setVisible(std::ranges::any_of(m_todos, isStillToDo));
}

void Checklist::showItems()
{
    m_heading->setText(tr("Checklist: %1").arg(todoProgress(m_todos)));
    m_heading->setIcon(icon(m_isOpen ? u"chevron-down"_s : u"chevron-right"_s));
    delete std::exchange(m_items, nullptr);
    if (!m_isOpen)
        return;
    m_items = new QWidget(this);
    auto *grid = new QGridLayout(m_items);
    grid->setContentsMargins(10, 0, 0, 6);
    grid->setVerticalSpacing(4);
    // Of a long list, the part around the next thing to do. The chat has all of it.
    const qsizetype next = std::ranges::find_if(m_todos, isStillToDo) - m_todos.begin();
    const qsizetype first = qMax<qsizetype>(0, qMin(next - 1, m_todos.size() - mostItemsShown));
    for (int row = 0; const Todo &todo : m_todos.mid(first, mostItemsShown)) {
        const StatusLook look = todoLook(todo.status);
        auto *label = new PlainLabel(revealInvisible(todo.text), isStillToDo(todo) ? Color::Text : Color::Muted);
        label->setElided(true);
        label->setAccessibleDescription(look.name);
        label->setFont(uiFont(todo.status == Todo::Status::InProgress ? QFont::DemiBold : QFont::Normal));
        grid->addWidget(new TodoMark(look), row, 0);
        grid->addWidget(label, row++, 1);
    }
    layout()->addWidget(m_items);
}

void Checklist::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    drawBox(painter, rect(), Color::Code, Color::Border, 10);
}

} // namespace sadna
