#include "agentlib/automation/checks/Check.h"

#include "agentlib/automation/AgentFields.h"
#include "agentlib/policy/ResolvePath.h"

#include <QDir>

namespace sadna::automation {
namespace {

constexpr qint64 largestCheck = 32 * 1024 * 1024;

bool staysInside(const QString &path)
{
    return !path.isEmpty() && !path.startsWith(u'/') && !path.startsWith(u'~') && !path.split(u'/').contains(".."_L1);
}

// A repository brings its checks, and must not get another folder of the user's copied to where its agent works.
bool isWithinReach(const QString &project, const QString &checkFolder)
{
    const QString own = QFileInfo(checkFolder).canonicalFilePath() + u'/';
    return std::ranges::any_of(
        QStringList{own.section("/.sadna/"_L1, 0, 0), QDir::currentPath()}, [&](const QString &root) {
            return isWithin(project, QDir::cleanPath(root)) && !isWithin(QDir::homePath(), QDir::cleanPath(root));
        });
}

QString leavesTheCopy(const QString &path)
{
    return Tr::tr("“%1” must be a relative path inside the project").arg(path);
}

QStringList insidePaths(Fields &fields, const char *key, const QStringList &paths)
{
    for (const QString &path : paths) {
        if (!staysInside(path))
            fields.complain(key, leavesTheCopy(path));
    }
    return paths;
}

void readSetUp(Fields &fields, Check &check)
{
    for (const bool isEncoded : {false, true}) {
        for (const Yaml &file : fields.entries(isEncoded ? "base64_files" : "files")) {
            const auto decoded = QByteArray::fromBase64Encoding(isEncoded ? file.text.toLatin1() : QByteArray(),
                                                                QByteArray::AbortOnBase64DecodingErrors);
            if (!staysInside(file.key))
                fields.complain(file, leavesTheCopy(file.key));
            else if (file.kind != Yaml::Kind::Scalar || !decoded)
                fields.complain(file,
                                Tr::tr("expected the content of %1. For an empty file, write \"\"").arg(file.key));
            check.setUp.insert(file.key, isEncoded ? *decoded : file.text.toUtf8());
        }
    }
    for (const QString &path : insidePaths(fields, "remove", fields.list("remove")))
        check.setUp.insert(path, std::nullopt);
}

void readExpectations(Fields &fields, Expectations &expect)
{
    expect.tools = fields.commaList("tools");
    expect.noTools = fields.commaList("no_tools");
    expect.keywords = fields.list("keywords");
    expect.noKeywords = fields.list("no_keywords");
    expect.maxCostUsd = fields.dollars("max_cost_usd");
    expect.minCalls = fields.count("min_calls", 0, 0);
    for (const QString &pattern : insidePaths(fields, "files", fields.list("files")))
        expect.files.append({pattern});
    expect.noFiles = insidePaths(fields, "no_files", fields.list("no_files"));
    fields.sections("file_contents", [&](Fields &file) {
        expect.files.append({insidePaths(file, "path", {file.requiredText("path")}).first(), file.list("contains")});
    });
}

void readReplies(Fields &fields, std::vector<RecordedReply> &replies, int &calls)
{
    fields.sections("replies", [&](Fields &item) {
        RecordedReply reply{.text = item.exactText("text")};
        item.sections("calls", [&](Fields &entry) {
            RecordedCall call{
                .id = u"call_%1"_s.arg(++calls), .line = entry.value("tool").line, .tool = entry.requiredText("tool")};
            for (const Yaml &argument : entry.entries("input"))
                call.input.insert(argument.key, argument.toJson());
            const qsizetype status = entry.choice("status", {"done", "failed", "denied", "refused"}).value_or(0);
            call.isRefused = status > qsizetype(ToolStatus::Denied);
            call.status = call.isRefused ? ToolStatus::Denied : ToolStatus(status);
            readReplies(entry, call.replies, calls);
            reply.calls.push_back(std::move(call));
        });
        replies.push_back(std::move(reply));
    });
}

} // namespace

Result<Check> parseCheck(const QString &text, const QString &folder)
{
    const Result<Yaml> yaml = parseYaml(text);
    SADNA_TRY(yaml);
    Check check;
    SADNA_TRY(Fields::readMap(*yaml, [&](Fields &fields) {
        fields.text("description");
        if (const QString project = fields.text("project"); !project.isEmpty()) {
            const QFileInfo source(absolutePath(project, folder));
            check.project = source.canonicalFilePath();
            if (!source.isDir())
                fields.complain("project", Tr::tr("there is no folder %1").arg(QDir::cleanPath(source.filePath())));
            else if (!isWithinReach(check.project, folder))
                fields.complain(
                    "project",
                    Tr::tr("%1 is neither in the check's own project nor in the current folder").arg(check.project));
        }
        check.copiesIgnoredFiles = fields.flag("copy_ignored", false);
        fields.section("setup", [&](Fields &section) { readSetUp(section, check); });
        check.prompts = QStringList{fields.requiredText("prompt")} + fields.list("follow_ups");
        check.agent = readAgentOptions(fields);
        insidePaths(fields, "allowed_paths", check.agent.allowedPaths);
        fields.section("expect", [&](Fields &section) { readExpectations(section, check.expect); });
        int calls = 0;
        readReplies(fields, check.replies, calls);
    }));
    return check;
}

Result<Check> readCheck(const QString &path)
{
    const Result<QByteArray> bytes = readSmallFile(path, largestCheck);
    SADNA_TRY(bytes);
    const Result<QString> text = decodeYaml(*bytes);
    const Result<Check> check = text ? parseCheck(*text, QFileInfo(path).absolutePath()) : fail(text.error());
    return check ? check : fail(u"%1, %2."_s.arg(path, check.error().message), ErrorKind::Usage);
}

} // namespace sadna::automation
