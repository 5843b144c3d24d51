#include "agentlib/mcp/Elicitation.h"

#include "agentlib/core/Names.h"
#include "agentlib/core/Text.h"

#include <QUrl>

namespace sadna::mcp {

QJsonObject elicit(const QJsonObject &parameters, const Caller &caller)
{
    constexpr qsizetype mostFields = 200;
    const bool isPage = parameters["mode"_L1] == "url"_L1;
    const QuestionAsked question{.message = leftWhole(parameters["message"_L1].toString(), 4000),
                                 .schema = isPage ? QJsonObject() : parameters["requestedSchema"_L1].toObject(),
                                 .url = isPage ? parameters["url"_L1].toString() : QString()};
    const QJsonObject fields = question.schema["properties"_L1].toObject();
    // Any other scheme would let a server start a program on this machine.
    const QString scheme = QUrl(question.url).scheme();
    if (fields.size() > mostFields || (isPage && scheme != "https"_L1 && scheme != "http"_L1))
        return {{"action", nameOf(QuestionAction::Decline)}};

    QuestionAnswered answer = caller.ask ? caller.ask(question) : QuestionAnswered();
    if (isPage || answer.action != QuestionAction::Accept)
        return {{"action", nameOf(answer.action)}};
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        if (!answer.values.contains(field.key()))
            answer.values.insert(field.key(), field->toObject().value("default"_L1));
    }
    return {{"action", nameOf(answer.action)}, {"content", answer.values}};
}

} // namespace sadna::mcp
