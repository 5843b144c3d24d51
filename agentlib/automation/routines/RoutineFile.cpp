#include "agentlib/automation/routines/RoutineFile.h"

#include "agentlib/automation/ShellWord.h"
#include "agentlib/automation/yaml/YamlText.h"
#include "agentlib/core/Hash.h"
#include "agentlib/core/Locations.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/workspace/SafeFile.h"

#include <QDir>

namespace sadna::automation {
namespace {

constexpr qint64 largestRoutine = 1024 * 1024;
constexpr QLatin1StringView repositoryFolder("/.sadna/routines");

bool isRoutineName(const QString &name)
{
    static const QRegularExpression valid(uR"(\A[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]{0,59}(?<! )\z)"_s);
    return valid.match(name).hasMatch();
}

std::unexpected<Error> badRoutineName(const QString &name)
{
    return fail(
        Tr::tr("“%1” cannot be a routine's name. Use up to 60 letters, digits, spaces, dots, _ and -.").arg(name),
        ErrorKind::Usage);
}

std::unexpected<Error> inFile(const RoutineFile &file, const Error &error)
{
    return fail(u"%1, %2."_s.arg(file.path, error.message), ErrorKind::Usage);
}

QString approvalPath(const RoutineFile &file)
{
    return configFolder() + "/approved-routines/"_L1 + file.key();
}

} // namespace

QString RoutineFile::name() const
{
    return QFileInfo(path).completeBaseName();
}

bool RoutineFile::isOwn() const
{
    return QFileInfo(path).path() == ownRoutinesFolder();
}

QString RoutineFile::key() const
{
    return isOwn() ? name() : name() + u'@' + sha256(path.toUtf8()).left(12);
}

QString RoutineFile::stateFolder() const
{
    return dataFolder() + "/routines/"_L1 + key();
}

Result<Routine> RoutineContent::routine() const
{
    if (!isApproved)
        return fail(Tr::tr("%1 is not one of your own routines, and this content is not approved. Read it with: "
                           "sadna-cli routine show %2")
                        .arg(file.path, shellWord(file.path)),
                    ErrorKind::Usage);
    const Result<Routine> parsed = parseRoutine(text);
    return parsed ? parsed : inFile(file, parsed.error());
}

QString ownRoutinesFolder()
{
    return QDir::cleanPath(configFolder() + "/routines"_L1);
}

QList<RoutineFile> listRoutines(const QString &project)
{
    QStringList folders = {ownRoutinesFolder()};
    if (!project.isEmpty())
        folders.append(project + repositoryFolder);
    QList<RoutineFile> files;
    for (const QString &folder : std::as_const(folders)) {
        for (const QString &name : QDir(folder).entryList({u"*.yaml"_s, u"*.yml"_s}, QDir::Files))
            files.append({folder + u'/' + name});
    }
    return files;
}

Result<RoutineFile> findRoutine(const QString &name, const QString &project)
{
    if (name.contains(u'/')) {
        const QFileInfo given(absolutePath(name, QDir::currentPath()));
        const QString folder = resolvePath(given.path(), {}).value_or(given.path());
        const bool isOwn = folder == resolvePath(ownRoutinesFolder(), {}).value_or(QString());
        return RoutineFile{(isOwn ? ownRoutinesFolder() : folder) + u'/' + given.fileName()};
    }
    QList<RoutineFile> files = listRoutines(project);
    files.removeIf([&](const RoutineFile &file) { return file.name() != name; });
    if (files.isEmpty())
        return fail(Tr::tr("There is no routine “%1”. See: sadna-cli routine list").arg(name), ErrorKind::Usage);
    if (files.size() > 1 && files[0].isOwn() == files[1].isOwn())
        return fail(Tr::tr("Both %1 and %2 have that name. Remove one.").arg(files[0].path, files[1].path),
                    ErrorKind::Usage);
    return files.first();
}

Result<RoutineFile> newRoutineFile(const QString &name)
{
    if (!isRoutineName(name))
        return badRoutineName(name);
    if (std::ranges::count(listRoutines({}), name, &RoutineFile::name) > 0)
        return fail(Tr::tr("You have a routine named “%1” already.").arg(name), ErrorKind::Usage);
    return RoutineFile{ownRoutinesFolder() + u'/' + name + ".yaml"_L1};
}

Result<RoutineContent> readRoutine(const RoutineFile &file)
{
    if (!isRoutineName(file.name()))
        return badRoutineName(file.name());
    const Result<QByteArray> bytes = readSmallFile(file.path, largestRoutine);
    SADNA_TRY(bytes);
    const Result<QString> text = decodeYaml(*bytes);
    if (!text)
        return inFile(file, text.error());
    const QString hash = sha256(*bytes);
    return RoutineContent{file, *text, hash,
                          file.isOwn() || readOwnFile(approvalPath(file)).value_or(std::nullopt) == hash.toLatin1()};
}

Result<> approveRoutine(const RoutineContent &content)
{
    return content.file.isOwn() ? Result<>() : savePrivateFile(approvalPath(content.file), content.hash.toLatin1());
}

QString whatApprovalAllows()
{
    return Tr::tr(
        "This routine is not one of your own, so it does nothing until you approve it. Its pre-check commands "
        "run with all your rights, outside the sandbox. It can also choose the paths, hosts and permissions of "
        "its agent, spend on your key, and send results to its webhook.");
}

Result<> saveRoutine(const RoutineFile &file, const QString &text, const QString &oldHash)
{
    const Result<Routine> routine = parseRoutine(text);
    SADNA_TRY(routine);
    SADNA_TRY(projectOf(file, *routine));
    const Result<QByteArray> now = readSmallFile(file.path, largestRoutine);
    if ((now ? sha256(*now) : QString()) != oldHash)
        return fail(Tr::tr("%1 was changed meanwhile. Copy what you need, and open it again.").arg(file.path));
    const QByteArray bytes = text.toUtf8();
    if (file.isOwn())
        return savePrivateFile(file.path, bytes);
    // No link is followed: a repository must not choose what gets overwritten.
    const Result<OpenFile> original = openRegularFile(file.path);
    SADNA_TRY(original);
    SADNA_TRY(replaceFile(file.path, bytes, *original));
    return approveRoutine({file, text, sha256(bytes)});
}

Result<QString> projectOf(const RoutineFile &file, const Routine &routine)
{
    if (file.isOwn() && !routine.project.startsWith(u'/') && !routine.project.startsWith(u'~'))
        return fail(Tr::tr("The routine needs its folder, as a whole path: “project: ~/my-project”."),
                    ErrorKind::Usage);
    QString base = QFileInfo(file.path).path();
    if (base.endsWith(repositoryFolder))
        base.chop(repositoryFolder.size());
    const QFileInfo folder(routine.project.isEmpty() ? base : absolutePath(routine.project, base));
    if (!folder.isDir())
        return fail(Tr::tr("The project folder %1 does not exist.").arg(folder.filePath()), ErrorKind::Usage);
    return folder.canonicalFilePath();
}

QList<RoutineTemplate> routineTemplates(const QString &project)
{
    QList<RoutineTemplate> templates;
    for (const char *name :
         {"blank", "nightly-csv", "monitor", "security-review", "onboarding-guide", "text-to-json"}) {
        const QString source = QString::fromUtf8(embeddedFile(u"routines/%1.yaml"_s.arg(QLatin1StringView(name))));
        templates.append({QLatin1StringView(name), parseYaml(source).value()[u"description"_s].text,
                          withEntry(source, u"project"_s, Yaml::quoted(project)).value()});
    }
    return templates;
}

} // namespace sadna::automation
