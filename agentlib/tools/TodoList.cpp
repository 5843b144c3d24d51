#include "agentlib/tools/TodoList.h"

#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Text.h"

#include <QJsonArray>

namespace sadna {

Result<QList<Todo>> parseTodos(const QJsonObject &input)
{
    constexpr qsizetype mostTodos = 50;
    static const QStringList statuses = {u"pending"_s, u"in_progress"_s, u"completed"_s};
    const QJsonArray items = input["todos"_L1].toArray();
    if (items.size() > mostTodos)
        return fail(u"A list has at most %1 items."_s.arg(mostTodos));
    QList<Todo> todos;
    for (const QJsonValue item : items) {
        const QString content = item["content"_L1].toString().simplified();
        const qsizetype status = statuses.indexOf(item["status"_L1].toString());
        if (content.isEmpty() || status < 0)
            return fail(u"Item %1 needs content and a status: %2."_s.arg(todos.size() + 1).arg(statuses.join(", "_L1)));
        const QString activity = item["activeForm"_L1].toString().simplified();
        const bool showsActivity = Todo::Status(status) == Todo::Status::InProgress && !activity.isEmpty();
        todos.append({firstLine(showsActivity ? activity : content, 300), Todo::Status(status)});
    }
    return todos;
}

QString todoProgress(const QList<Todo> &todos)
{
    return UserTr::tr("%1 of %2 done")
        .arg(std::ranges::count(todos, Todo::Status::Completed, &Todo::status))
        .arg(todos.size());
}

} // namespace sadna
