#include "agentlib/sandbox/bubblewrap/GitSettings.h"

#include "agentlib/policy/ResolvePath.h"
#include "agentlib/process/Environment.h"
#include "agentlib/process/RunProcess.h"
#include "agentlib/sandbox/bubblewrap/SystemMounts.h"

#include <QFile>
#include <QStandardPaths>

namespace sadna {
namespace {

QByteArray gitSetting(const QByteArray &key, QByteArray value)
{
    const qsizetype firstDot = key.indexOf('.');
    const qsizetype lastDot = key.lastIndexOf('.');
    const QByteArray subsection =
        lastDot > firstDot ? " \"" + key.first(lastDot).sliced(firstDot + 1) + '"' : QByteArray();
    value.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    return '[' + key.first(firstDot) + subsection + "]\n\t" + key.sliced(lastDot + 1) + " = \"" + value + "\"\n";
}

} // namespace

GitSettings GitSettings::read(const QString &project, const Cancellation &cancellation)
{
    const QString wanted = uR"(^(user\.(name|email)|init\.defaultbranch|core\.(autocrlf|eol|excludesfile))"
                           uR"(|pull\.(rebase|ff)|safe\.directory|filter\.lfs\.[a-z]+)$)"_s;
    const Result<ProcessResult> listed =
        runProcess({.program = u"git"_s,
                    .arguments = {"config", "--global", "--includes", "--null", "--get-regexp", wanted},
                    .workingDirectory = project,
                    .environment = basicEnvironment()},
                   cancellation, {.deadline = QDeadlineTimer(10'000)});
    GitSettings settings;
    // Later lines win.
    settings.config = gitSetting("user.name", loginName()) + gitSetting("user.email", loginName() + "@localhost") +
                      gitSetting("include.path", "/etc/gitconfig");
    QString ignoreFile = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/git/ignore"_L1;
    for (const QByteArray &entry : listed ? listed->output.split('\0') : QByteArrayList()) {
        const qsizetype end = entry.indexOf('\n');
        if (entry.startsWith("core.excludesfile\n"))
            ignoreFile = absolutePath(QFile::decodeName(entry.sliced(end + 1)), u"/"_s);
        else if (end > 0)
            settings.config += gitSetting(entry.first(end), entry.sliced(end + 1));
    }
    settings.config += gitSetting("core.excludesfile", gitIgnoreInside);
    settings.ignore = readSmallFile(realPath(QFile::encodeName(ignoreFile))).value_or(QByteArray()) + '\n';
    return settings;
}

} // namespace sadna
