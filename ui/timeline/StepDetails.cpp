#include "ui/timeline/StepDetails.h"

#include "ui/timeline/StepText.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace sadna {
namespace {

TextRun aside(const QString &text)
{
    return {text, {Color::Muted}};
}

StyledText field(const QString &name, const QString &value)
{
    return {aside(name + (value.contains(u'\n') ? u":\n"_s : u": "_s)),
            {value.endsWith(u'\n') ? value : value + u'\n'}};
}

QString readable(const QJsonValue &value)
{
    if (value.isObject() || value.isArray())
        return QString::fromUtf8(QJsonDocument::fromVariant(value.toVariant()).toJson());
    return value.isNull() ? u"null"_s : value.toVariant().toString();
}

StyledText inputOf(const Step &call)
{
    StyledText text;
    for (auto member = call.input.begin(); member != call.input.end(); ++member)
        text += field(member.key(), readable(member.value()));
    return text.isEmpty() ? StyledText{aside(Tr::tr("No input."))} : text;
}

StyledText usageOf(const Step &request)
{
    StyledText text = field(Tr::tr("Model"), request.model);
    if (!request.charge)
        return text;
    const Usage &usage = request.charge->usage;
    for (const auto &[name, count] : {std::pair(Tr::tr("Input"), usage.input),
                                      {Tr::tr("Cache read"), usage.cacheRead},
                                      {Tr::tr("Cache write"), usage.cacheWrite()},
                                      {Tr::tr("Output"), usage.output},
                                      {Tr::tr("of which thinking"), usage.thinking}})
        text += field(name, QLocale().toString(count));
    return text + field(Tr::tr("Cost"), stepFigure(request));
}

StyledText replyOf(const Step &request, const Event &ending)
{
    if (!request.failure.isEmpty())
        return {{request.failure, {Color::Danger}}};
    const auto *reply = ending.as<Reply>();
    if (!reply)
        return {aside(Tr::tr("No reply yet."))};
    StyledText text;
    for (const Block &block : reply->blocks) {
        if (block.kind == BlockKind::ToolUse)
            text += field(block.toolName, block.text);
        else if (!block.text.isEmpty())
            text.append({block.text + u'\n', {block.kind == BlockKind::Text ? Color::Text : Color::Muted}});
    }
    return text;
}

StyledText resultOf(const Step &call)
{
    if (!call.result)
        return {aside(Tr::tr("No result yet."))};
    StyledText text = fromAnsi(call.result->text);
    for (const Image &image : call.result->images)
        text.append(aside(u'\n' + Tr::tr("An image (%1)").arg(image.mediaType)));
    return text.isEmpty() ? StyledText{aside(Tr::tr("The result is empty."))} : text;
}

QString verbOf(const NetChange &file, const QString &project)
{
    switch (file.kind()) {
    case NetChange::Kind::Created:
        return Tr::tr("created");
    case NetChange::Kind::Deleted:
        return Tr::tr("deleted");
    case NetChange::Kind::Renamed:
        return Tr::tr("renamed %1 to").arg(displayPath(file.oldPath, project));
    case NetChange::Kind::Modified:
        break;
    }
    return Tr::tr("changed");
}

StyledText filesOf(const QList<NetChange> &files, const QString &project)
{
    StyledText text;
    for (const NetChange &file : files) {
        text += StyledText{aside(verbOf(file, project)), {u' ' + displayPath(file.path, project)}};
        if (file.lines && file.lines != LineCounts())
            text += StyledText{{u" +%1"_s.arg(file.lines->added), {Color::Success}},
                               {u" −%1"_s.arg(file.lines->removed), {Color::Danger}}};
        text.append({u"\n"_s});
    }
    return text.isEmpty() ? StyledText{aside(Tr::tr("No file changes were recorded for this call."))} : text;
}

StyledText decisionsOf(const Step &call)
{
    StyledText text;
    const auto add = [&](const QString &verdict, Color tint, const Access &access, const QString &reason) {
        text.append({(text.isEmpty() ? QString() : u"\n"_s) + verdict + u'\n', {.color = tint, .bold = true}});
        if (!access.target.isEmpty())
            text += field(Tr::tr("For"), access.target);
        if (!reason.isEmpty())
            text += field(Tr::tr("Reason"), reason);
    };
    for (const PermissionDecided &decision : call.decisions) {
        add(decisionPhrase(decision), decision.allowed ? Color::Success : Color::Warning, decision.access,
            decision.reason);
        if (!decision.granted.isEmpty())
            text += field(Tr::tr("Granted"), decision.granted.join(u", "_s));
    }
    if (call.pending)
        add(Tr::tr("waiting for you"), Color::Warning, call.pending->access, call.pending->reason);
    return text.isEmpty() ? StyledText{aside(Tr::tr("The call has not come to a decision."))} : text;
}

} // namespace

QString pageTitle(DetailPage page, const Step &step)
{
    const bool isCall = step.kind == Step::Kind::Call;
    switch (page) {
    case DetailPage::Input:
        return isCall ? Tr::tr("Input") : Tr::tr("Usage");
    case DetailPage::Result:
        return isCall ? Tr::tr("Result") : Tr::tr("Reply");
    case DetailPage::Files:
        return isCall ? Tr::tr("Files") : QString();
    case DetailPage::Decision:
        break;
    }
    return isCall ? Tr::tr("Decision") : QString();
}

StepFacts::StepFacts(const ConversationState &state, qsizetype index, DetailPage page)
    : step(state.steps()[index]), ending(state.events()[step.lastSeq - 1]), project(state.project())
{
    if (page == DetailPage::Files)
        files = ChangeSet(state, ChangeScope::ofStep(state, index)).files();
}

StyledText stepDetails(DetailPage page, const StepFacts &facts)
{
    const auto &[step, ending, files, project] = facts;
    const bool isCall = step.kind == Step::Kind::Call;
    switch (page) {
    case DetailPage::Input:
        return isCall ? inputOf(step) : usageOf(step);
    case DetailPage::Result:
        return isCall ? resultOf(step) : replyOf(step, ending);
    case DetailPage::Files:
        return filesOf(files, project);
    case DetailPage::Decision:
        break;
    }
    return decisionsOf(step);
}

} // namespace sadna
