#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Json.h"
#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/Questions.h"

namespace sadna {
namespace {

Result<QJsonObject> questionField(const QJsonObject &question)
{
    constexpr qsizetype mostOptions = 6;
    const QJsonArray options = question["options"_L1].toArray();
    if (question["question"_L1].toString().trimmed().isEmpty() || options.size() < 2 || options.size() > mostOptions)
        return fail(u"Each question needs its text and 2 to 4 options."_s);
    QJsonArray choices;
    QStringList labels;
    for (const QJsonValue option : options) {
        const QString label = option["label"_L1].toString().simplified();
        if (label.isEmpty() || labels.contains(label))
            return fail(u"Each option needs a label of its own."_s);
        labels.append(label);
        choices.append(QJsonObject{{"const", label}, {"description", option["description"_L1].toString()}});
    }
    QJsonObject field{{"title", question["question"_L1]}, {ownAnswerKeyword, true}};
    const bool takesSeveral = question["multiSelect"_L1].toBool();
    field["type"_L1] = takesSeveral ? "array" : "string";
    if (takesSeveral)
        field["items"_L1] = QJsonObject{{"anyOf", choices}};
    else
        field["oneOf"_L1] = choices;
    return field;
}

class AskUserQuestionTool : public Tool
{
public:
    QString name() const override { return askToolName; }
    Result<Access> access(const ToolCall & /*call*/) const override { return Access(); }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        constexpr qsizetype mostQuestions = 4;
        const QJsonArray questions = call.input["questions"_L1].toArray();
        if (questions.isEmpty() || questions.size() > mostQuestions)
            return fail(u"Ask 1 to %1 questions."_s.arg(mostQuestions));
        QJsonObject fields;
        for (const QJsonValue question : questions) {
            const Result<QJsonObject> field = questionField(question.toObject());
            SADNA_TRY(field);
            fields.insert(QString::number(fields.size() + 1), *field);
        }
        const QJsonObject schema{
            {"type", "object"}, {"properties", fields}, {"required", QJsonArray::fromStringList(fields.keys())}};
        const QuestionAnswered answer = call.host.ask({.callId = call.id, .schema = schema});
        if (call.cancellation.shouldStop())
            return fail(u"The questions were not answered."_s);
        if (answer.action != QuestionAction::Accept)
            return ToolFinished{.text =
                                    u"There is no answer, and none will come. Go on as you judge best, and say what "
                                    "you assumed."_s,
                                .summary = UserTr::tr("not answered")};
        QStringList lines;
        QStringList answers;
        for (const QString &key : fields.keys()) {
            const QJsonValue value = answer.values[key];
            answers.append(value.isArray() ? toStringList(value.toArray()).join(", "_L1) : value.toString());
            lines.append(fields.value(key)["title"_L1].toString() + "\nThe user answers: "_L1 + answers.last());
        }
        return ToolFinished{.text = lines.join("\n\n"_L1), .summary = answers.join(u" · "_s)};
    }
};

} // namespace

std::shared_ptr<Tool> makeAskUserQuestionTool()
{
    return std::make_shared<AskUserQuestionTool>();
}

} // namespace sadna
