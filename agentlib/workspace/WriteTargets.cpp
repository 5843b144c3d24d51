#include "agentlib/workspace/WriteTargets.h"

#include "agentlib/policy/KnownCommands.h"
#include "agentlib/policy/ResolvePath.h"

#include <QDir>
#include <QFileInfo>

namespace sadna {

WriteTargets::WriteTargets(const QString &commandLine, QString folder)
    : m_folder(std::move(folder)), m_mayAppend(commandLine.contains(">>"_L1))
{
    const std::optional<QList<SimpleCommand>> commands = splitShellCommand(commandLine);
    m_isComplete = commands && !commands->isEmpty();
    for (const SimpleCommand &command : commands.value_or(QList<SimpleCommand>()))
        add(command);
}

void WriteTargets::add(const SimpleCommand &command)
{
    static const QStringList writeOperands = {"chmod", "rm", "rmdir", "tee", "touch", "truncate", "unlink"};
    static const QStringList writeNoFile = {"", ":", "[", "exit", "false", "mkdir", "read", "seq", "sleep", "wait"};
    static const QStringList replaceOperands = {"bunzip2", "bzip2", "gunzip", "gzip", "unxz", "xz"};
    const QString program = command.words.value(0);
    QStringList operands = command.words.mid(1);
    operands.removeIf([](const QString &word) { return word.startsWith(u'-'); });
    const bool onlyLooks = isInspection({.words = command.words}) || writeNoFile.contains(program);

    noteUse(program, operands);
    for (const QString &file : command.writtenFiles) {
        const QSet<QString> paths = addTarget(file);
        m_overwritten += m_mayAppend ? QSet<QString>() : paths;
    }
    if (program == "cd"_L1) {
        // It may last only for a subshell, so later names may be taken to be in the wrong folder.
        m_folder = absolutePath(operands.value(0, u"~"_s), m_folder);
        m_isComplete = false;
    } else if (program == "cp"_L1 || program == "mv"_L1 || program == "ln"_L1) {
        addCopies(operands, program == "mv"_L1);
        // These put the files elsewhere than under the source's name in the last operand.
        static const QRegularExpression elsewhere(uR"(\A(-\w*[tT]\w*|--.*(target-directory|parents).*|.*/\.)\z)"_s);
        m_isComplete &= operands.size() > 1 && command.words.indexOf(elsewhere) < 0;
    } else if (writeOperands.contains(program) || (program == "sed"_L1 && !onlyLooks)) {
        for (const QString &operand : std::as_const(operands))
            addTarget(operand);
        // With a suffix it leaves backups.
        m_isComplete &= program != "sed"_L1 || command.words.contains("-i"_L1);
    } else if (replaceOperands.contains(program)) {
        for (const QString &operand : std::as_const(operands))
            addTarget(operand);
        m_isComplete = false;
    } else {
        m_isComplete &= onlyLooks;
    }
}

void WriteTargets::noteUse(const QString &program, const QStringList &operands)
{
    static const QStringList readNothing = {"[", "cd", "du", "echo", "ls", "mkdir", "test"};
    if (readNothing.contains(program))
        return;
    for (const QString &operand : operands) {
        const QString path = QDir::cleanPath(absolutePath(operand, m_folder));
        const auto overlaps = [&](const QString &used) { return isWithin(used, path) || isWithin(path, used); };
        if (program != "rm"_L1 && !isWithin(QDir::cleanPath(m_folder), path))
            m_used.append(path);
        // What the line has written itself is a temporary file.
        else if (program == "rm"_L1 && mentionOf(path, m_destinations) == Mention::None &&
                 std::ranges::any_of(m_used, overlaps))
            m_consumed.append(path);
    }
}

bool WriteTargets::consumesMoreThan(const QStringList &deleted) const
{
    return std::ranges::any_of(m_consumed, [&](const QString &consumed) {
        const Result<GlobPattern> pattern = GlobPattern::exact(consumed);
        return std::ranges::none_of(deleted, [&](const QString &path) {
            return isWithin(path, consumed) || (pattern && pattern->matches(path));
        });
    });
}

void WriteTargets::addCopies(const QStringList &operands, bool removesSources)
{
    if (operands.size() < 2)
        return;
    const QString &destination = operands.last();
    for (const QString &source : operands.first(operands.size() - 1)) {
        addTarget(destination + u'/' + QFileInfo(QDir::cleanPath(source)).fileName());
        if (removesSources)
            addTarget(source);
    }
    const QSet<QString> namedBefore = m_paths - m_destinations;
    m_destinations += addTarget(destination) - namedBefore;
}

// Returns the path as written and as resolved.
QSet<QString> WriteTargets::addTarget(const QString &word)
{
    static const QRegularExpression variable(u"[$`]"_s);
    static const QRegularExpression wildcard(uR"([*?\[{])"_s);
    const QString path = QDir::cleanPath(absolutePath(word, m_folder));
    // "." would claim the whole project.
    if (word.isEmpty() || word.contains(variable) || isWithin(QDir::cleanPath(m_folder), path)) {
        m_isComplete = false;
        return {};
    }
    QSet<QString> paths = {path, resolvePath(path, {}).value_or(path)};
    m_paths += paths;
    m_destinations -= paths;
    if (!word.contains(wildcard))
        return paths;
    m_isComplete = false;
    if (const auto pattern = GlobPattern::exact(QDir::cleanPath(absolutePath(word, GlobPattern::escape(m_folder)))))
        m_patterns.append(*pattern);
    return paths;
}

bool WriteTargets::names(const QString &path) const
{
    return m_paths.contains(path) ||
           std::ranges::any_of(m_patterns, [&](const GlobPattern &pattern) { return pattern.matches(path); });
}

WriteTargets::Mention WriteTargets::mentionOf(const QString &path, const QSet<QString> &newFolders) const
{
    if (names(path))
        return m_overwritten.contains(path) ? Mention::Overwritten : Mention::Named;
    for (qsizetype end = path.lastIndexOf(u'/'); end > 0; end = path.lastIndexOf(u'/', end - 1)) {
        if (const QString folder = path.left(end);
            names(folder) && (!m_destinations.contains(folder) || newFolders.contains(folder)))
            return Mention::InFolder;
    }
    return Mention::None;
}

} // namespace sadna
