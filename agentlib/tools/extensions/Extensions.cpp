#include "agentlib/tools/extensions/Extensions.h"

#include "agentlib/core/Text.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/tools/extensions/FrontMatter.h"
#include "agentlib/workspace/SafeFile.h"
#include "agentlib/workspace/TextFile.h"

#include <QDir>
#include <QRegularExpression>

namespace sadna {
namespace {

constexpr qint64 largestDefinition = 256 * 1024;
constexpr qsizetype mostDefinitions = 1000;

struct DefinitionFile {
    QString path;
    QString name; // what its place says
    bool isUsers = false;
    FrontMatter content;
};

// The user's own files lie outside the allowed paths. What is hidden stays hidden there too.
Result<PathPolicy> pathsOpenTo(const Policy &policy, const QString &folder)
{
    ProjectSettings settings = policy.settings();
    settings.allowedPaths = {{folder, false}};
    return PathPolicy::create(policy.project(), settings);
}

Result<QString> readDefinitionText(const PathPolicy &paths, const QString &resolved)
{
    if (const PathVerdict verdict = paths.judge(resolved); !verdict.isReadable())
        return fail(Tr::tr("it is %1").arg(verdict.reason));
    const Result<OpenFile> file = openRegularFile(resolved);
    SADNA_TRY(file);
    if (!file->exists())
        return fail(Tr::tr("%1 does not exist").arg(resolved));
    if (file->status.st_size > largestDefinition)
        return fail(Tr::tr("it is larger than %1 KB").arg(largestDefinition / 1024));
    const Result<QByteArray> bytes = readBytes(*file, largestDefinition);
    SADNA_TRY(bytes);
    const std::optional<TextFile> content = TextFile::fromBytes(*bytes);
    if (!content || !content->text.isValidUtf8())
        return fail(Tr::tr("it is not text in UTF-8 or UTF-16"));
    return QString::fromUtf8(content->text);
}

Result<FrontMatter> readDefinition(const PathPolicy &paths, const QString &path)
{
    const Result<QString> resolved = resolvePath(path, {});
    SADNA_TRY(resolved);
    if (!resolved->endsWith(".md"_L1, Qt::CaseInsensitive))
        return fail(Tr::tr("it is a link to something other than a Markdown file"));
    const Result<QString> text = readDefinitionText(paths, *resolved);
    SADNA_TRY(text);
    Result<FrontMatter> content = parseFrontMatter(*text);
    if (content && content->body.isEmpty())
        return fail(Tr::tr("it has no instructions"));
    return content;
}

// A skill is a folder with a SKILL.md. The others are files, which folders may group: git/push.md is "git:push".
void listDefinitions(const PathPolicy &paths, const QString &folder, bool areSkills, const QStringList &groups,
                     QList<DefinitionFile> &found)
{
    constexpr qsizetype deepest = 3;
    if (!paths.isReadable(resolvePath(folder, {}).value_or(QString()))) {
        if (groups.isEmpty() || areSkills)
            found.append({folder + "/*.md"_L1}); // reading it then says why not
        return;
    }
    for (const QFileInfo &entry : QDir(folder).entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot)) {
        const QString name = entry.fileName().toLower();
        if (found.size() > mostDefinitions)
            return;
        if (entry.isDir() && groups.size() < deepest)
            listDefinitions(paths, entry.filePath(), areSkills, groups + QStringList(entry.fileName()), found);
        else if (areSkills && name == "skill.md"_L1 && !groups.isEmpty())
            found.append({entry.filePath(), groups.last()});
        else if (!areSkills && name.endsWith(".md"_L1) && name != "readme.md"_L1)
            found.append({entry.filePath(), (groups + QStringList(entry.completeBaseName())).join(u':')});
    }
}

// `convert` gives nothing for a sound file that is not wanted here.
template <typename T>
using Convert = std::function<Result<std::optional<T>>(const DefinitionFile &)>;

template <typename T>
void loadFolder(const PathPolicy &paths, const QString &folder, bool isUsers, const Convert<T> &convert,
                Loaded<T> &loaded)
{
    QList<DefinitionFile> files;
    listDefinitions(paths, folder, folder.endsWith("/skills"_L1), {}, files);
    if (files.size() > mostDefinitions)
        return loaded.problems.append(
            Tr::tr("%1 is not used: it holds more than %L2 definitions.").arg(folder).arg(mostDefinitions));
    const qsizetype earlier = loaded.items.size();
    for (DefinitionFile &file : files) {
        const Result<FrontMatter> content = readDefinition(paths, file.path);
        file.isUsers = isUsers;
        file.content = content.value_or(FrontMatter());
        const Result<std::optional<T>> item = content ? convert(file) : fail(content.error());
        if (!item)
            loaded.problems.append(Tr::tr("%1 is not used: %2.").arg(file.path, item.error().message));
        if (!item || !*item)
            continue;
        const auto same = std::ranges::find(loaded.items, (*item)->name, &T::name);
        if (same == loaded.items.end())
            loaded.items.append(**item);
        else if (same - loaded.items.begin() >= earlier)
            loaded.problems.append(
                Tr::tr("%1 is not used: another file beside it has the name “%2”.").arg(file.path, same->name));
    }
}

template <typename T>
Loaded<T> loadKinds(const Policy &policy, const QList<std::pair<QString, Convert<T>>> &kinds)
{
    Loaded<T> loaded;
    for (const bool isUsers : {false, true}) {
        for (const auto top : {"/.sadna/"_L1, "/.claude/"_L1}) {
            for (const auto &[kind, convert] : kinds) {
                const QString folder = (isUsers ? QDir::homePath() : policy.project()) + top + kind;
                if (!QFileInfo(folder).isDir())
                    continue;
                if (const Result<PathPolicy> paths = isUsers ? pathsOpenTo(policy, u"/"_s) : policy.paths())
                    loadFolder(*paths, folder, isUsers, convert, loaded);
                else
                    loaded.problems.append(paths.error().message);
            }
        }
    }
    std::ranges::sort(loaded.items, {}, &T::name);
    loaded.problems.removeDuplicates();
    return loaded;
}

Result<QString> definitionName(const DefinitionFile &file)
{
    const Result<QString> given = file.content.text(u"name"_s);
    SADNA_TRY(given);
    QString name = (given->isEmpty() ? file.name : *given).simplified().toLower().replace(u' ', u'-');
    static const QRegularExpression valid(uR"(\A[\w.:-]{1,64}\z)"_s, QRegularExpression::UseUnicodePropertiesOption);
    if (!valid.match(name).hasMatch())
        return fail(Tr::tr("its name must be up to 64 letters, digits, dots, colons and dashes"));
    return name;
}

Result<QString> definitionDescription(const FrontMatter &content)
{
    constexpr qsizetype longest = 1024;
    const Result<QString> given = content.text(u"description"_s);
    SADNA_TRY(given);
    return given->isEmpty() ? firstLine(content.body, 100) : firstLine(given->simplified(), longest);
}

// Under any of the spellings in use, since a list that is overlooked would leave the agent more tools than meant.
Result<std::optional<QStringList>> toolList(const FrontMatter &content, const QStringList &spellings)
{
    const auto isGiven = [&](const QString &spelling) { return content.fields.contains(spelling); };
    if (std::ranges::count_if(spellings, isGiven) > 1)
        return fail(Tr::tr("it has the field “%1” twice").arg(spellings.first()));
    const auto given = std::ranges::find_if(spellings, isGiven);
    return content.words(given == spellings.end() ? spellings.first() : *given);
}

Result<std::optional<AgentDefinition>> toAgent(const DefinitionFile &file)
{
    if (file.content.fields.isEmpty())
        return fail(Tr::tr("an agent needs front matter with its name and description"));
    const Result<QString> name = definitionName(file);
    const Result<QString> description = definitionDescription(file.content);
    const Result<QString> model = file.content.text(u"model"_s);
    const auto tools = toolList(file.content, {u"tools"_s, u"allowed-tools"_s, u"allowedtools"_s});
    const auto disallowed = toolList(file.content, {u"disallowedtools"_s, u"disallowed-tools"_s});
    for (const Result<QString> &field : {name, description, model})
        SADNA_TRY(field);
    SADNA_TRY(tools);
    SADNA_TRY(disallowed);
    return AgentDefinition{.name = *name,
                           .description = *description,
                           .prompt = file.content.body,
                           .tools = *tools == QStringList(u"*"_s) ? std::nullopt : *tools,
                           .disallowedTools = disallowed->value_or(QStringList()),
                           .model = model->toLower() == "inherit"_L1 ? QString() : *model};
}

Result<std::optional<SlashCommand>> toCommand(const DefinitionFile &file)
{
    const Result<QString> name = definitionName(file);
    const Result<QString> description = definitionDescription(file.content);
    const Result<QString> hint = file.content.text(u"argument-hint"_s);
    const Result<bool> isOffered = file.content.flag(u"user-invocable"_s, true);
    for (const Result<QString> &field : {name, description, hint})
        SADNA_TRY(field);
    SADNA_TRY(isOffered);
    if (!*isOffered)
        return std::nullopt;
    return SlashCommand{*name, *description, firstLine(*hint, 100), file.content.body};
}

Result<std::optional<SlashCommand>> skillToCommand(const DefinitionFile &file)
{
    Result<std::optional<SlashCommand>> command = toCommand(file);
    if (command && *command)
        (*command)->prompt.prepend(
            u"Follow the skill “%1”, whose files the Skill tool reads:\n\n"_s.arg((*command)->name));
    return command;
}

Result<std::optional<Skill>> toSkill(const DefinitionFile &file)
{
    const Result<QString> name = definitionName(file);
    const Result<QString> description = definitionDescription(file.content);
    const Result<QString> folder = resolvePath(QFileInfo(file.path).path(), {});
    const Result<bool> isForUserOnly = file.content.flag(u"disable-model-invocation"_s, false);
    for (const Result<QString> &field : {name, description, folder})
        SADNA_TRY(field);
    SADNA_TRY(isForUserOnly);
    return Skill{*name, *description, file.content.body, *folder, file.isUsers, *isForUserOnly};
}

} // namespace

Loaded<AgentDefinition> loadAgentDefinitions(const Policy &policy)
{
    return loadKinds<AgentDefinition>(policy, {{u"agents"_s, toAgent}});
}

Loaded<Skill> loadSkills(const Policy &policy)
{
    return loadKinds<Skill>(policy, {{u"skills"_s, toSkill}});
}

Loaded<SlashCommand> loadSlashCommands(const Policy &policy)
{
    return loadKinds<SlashCommand>(policy, {{u"skills"_s, skillToCommand}, {u"commands"_s, toCommand}});
}

Result<QString> readSkillFile(const Policy &policy, const Skill &skill, const QString &name)
{
    const Result<QString> path = resolvePath(name, skill.folder);
    SADNA_TRY(path);
    if (!isWithin(*path, skill.folder))
        return fail(Tr::tr("it is outside the skill's folder"));
    const Result<PathPolicy> paths = skill.isUsers ? pathsOpenTo(policy, skill.folder) : policy.paths();
    SADNA_TRY(paths);
    return readDefinitionText(*paths, *path);
}

} // namespace sadna
