#include "agentlib/tools/FileChangeTool.h"

#include "agentlib/core/Hash.h"
#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/workspace/Diff.h"
#include "agentlib/workspace/SafeFile.h"
#include "agentlib/workspace/TextFile.h"

namespace sadna {
namespace {

// Refuses new text that would write back the stand-ins that the model was shown for real bytes.
Result<> checkNothingIsLost(const QByteArray &before, const QByteArray &after, const Redactor &redactor)
{
    const QString shown = QString::fromUtf8(before);
    const QByteArrayView mark(redactionMark);
    if (after.count(mark) > before.count(mark) && redactor.redact(shown) != shown)
        return fail(u"The file holds a secret, which you saw as %1. Writing that would destroy it. Use Edit on the "
                    "text around it."_s.arg(redactionMark));
    if (before.isValidUtf8())
        return {};
    const auto wideCharacters = [](const QString &text) {
        return std::ranges::count_if(text,
                                     [](QChar c) { return c.unicode() > 127 && c != QChar::ReplacementCharacter; });
    };
    if (after.count("\uFFFD") > before.count("\uFFFD") ||
        (!after.isValidUtf8() && wideCharacters(shown) == 0 && wideCharacters(QString::fromUtf8(after)) > 0))
        return fail(u"The file is not UTF-8, and this change would damage its text. Use Edit with ASCII text only, "
                    "or convert the file with iconv first."_s);
    return {};
}

} // namespace

struct FileChangeTool::Plan {
    OpenFile file;
    QByteArray before;
    QByteArray after;
    FileChanged change;
    Diff diff;
    QString report;
};

Result<Access> FileChangeTool::access(const ToolCall &call) const
{
    return call.pathAccess(AccessKind::Edit, "file_path"_L1);
}

Result<FileChangeTool::Plan> FileChangeTool::plan(const ToolCall &call) const
{
    const QString &path = call.access.target;
    Result<OpenFile> file = openRegularFile(path);
    SADNA_TRY(file);
    Plan plan{.file = std::move(*file), .change = {.callId = call.id, .path = path}};
    const struct stat &status = plan.file.status;
    std::optional<TextFile> content = TextFile();
    if (plan.file.exists()) {
        if (status.st_size > largestEditableFile)
            return fail(
                u"%1 is larger than %2 MB. Change it with a command."_s.arg(path).arg(largestEditableFile >> 20));
        if ((status.st_mode & 0222) == 0 || ::access(path.toLocal8Bit().constData(), W_OK) != 0)
            return fail(u"%1 is read-only on disk."_s.arg(path));
        const Result<QByteArray> bytes = readBytes(plan.file, largestEditableFile);
        SADNA_TRY(bytes);
        plan.before = *bytes;
        plan.change.before = FileVersion{sha256(plan.before), status.st_mode};
        if (const QString seen = call.host.seenHash(path); !seen.isEmpty() && seen != plan.change.before->blob)
            return fail(u"%1 has changed since you last read it. Read it again first."_s.arg(path));
        content = TextFile::fromBytes(plan.before);
        if (!content)
            return fail(u"%1 is a binary file. Change it with a command."_s.arg(path));
    }
    Result<NewText> changed = newText(call, plan.file.exists() ? std::optional(content->text) : std::nullopt);
    SADNA_TRY(changed);
    SADNA_TRY(checkNothingIsLost(content->text, changed->text, call.redactor));
    plan.report = changed->report;
    plan.diff = diffLines(content->text, changed->text);
    content->text = changed->text;
    plan.after = content->toBytes();
    plan.change.after = FileVersion{sha256(plan.after), plan.file.exists() ? status.st_mode : newFileMode()};
    plan.change.linesAdded = plan.diff.added;
    plan.change.linesRemoved = plan.diff.removed;
    return plan;
}

Result<QString> FileChangeTool::preview(const ToolCall &call) const
{
    const Result<Plan> planned = plan(call);
    SADNA_TRY(planned);
    return unifiedText(planned->diff);
}

Result<ToolFinished> FileChangeTool::run(const ToolCall &call) const
{
    const Result<Plan> planned = plan(call);
    SADNA_TRY(planned);
    const FileChanged &change = planned->change;
    if (change.before != change.after) {
        // Logged first: whenever Sadna dies, the old content is either still on disk or in the store.
        SADNA_TRY(call.host.recordChanges({change}, {planned->before, planned->after}));
        if (const Result<> written = replaceFile(change.path, planned->after, planned->file); !written) {
            SADNA_TRY(call.host.recordChanges(
                {{change.callId, change.path, change.after, change.before, change.linesRemoved, change.linesAdded}},
                {}));
            return fail(written.error());
        }
    }
    return ToolFinished{.text = planned->report,
                        .summary = u"+%1 −%2"_s.arg(change.linesAdded).arg(change.linesRemoved),
                        .seenPath = change.path,
                        .seenHash = change.after->blob};
}

} // namespace sadna
