#include "agentlib/process/Environment.h"

#include "agentlib/process/RunProcess.h"

#include <QMutex>

#include <pwd.h>

namespace sadna {
namespace {

void inherit(QProcessEnvironment &environment, std::initializer_list<const char *> names)
{
    for (const char *name : names) {
        if (qEnvironmentVariableIsSet(name))
            environment.insert(QLatin1StringView(name), qEnvironmentVariable(name));
    }
}

QStringList systemPath()
{
    return {"/usr/local/bin", "/usr/bin", "/bin"};
}

QProcessEnvironment environmentWithPath(QStringList path)
{
    QProcessEnvironment environment;
    environment.insert(u"LANG"_s, u"C.UTF-8"_s);
    inherit(environment, {"HOME", "USER", "LOGNAME", "SHELL", "TMPDIR", "TZ", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE",
                          "XDG_CONFIG_HOME"});
    // A relative entry would find programs inside the project.
    path.removeIf([](const QString &folder) { return !folder.startsWith(u'/'); });
    path.removeDuplicates();
    environment.insert(u"PATH"_s, path.join(u':'));
    return environment;
}

QProcessEnvironment launchEnvironment()
{
    return environmentWithPath(qEnvironmentVariable("PATH").split(u':') + systemPath());
}

QString loginShell()
{
    if (!qEnvironmentVariableIsEmpty("SHELL"))
        return qEnvironmentVariable("SHELL");
    passwd entry{};
    passwd *found = nullptr;
    char buffer[4096];
    getpwuid_r(getuid(), &entry, buffer, sizeof buffer, &found);
    return found ? QString::fromLocal8Bit(found->pw_shell) : u"/bin/sh"_s;
}

// A desktop launch has a bare PATH. The shell runs as interactive too, since version managers hook in there.
QStringList askLoginShell(const Cancellation &cancellation)
{
    const QString marker = u"--sadna-path--"_s;
    const Result<ProcessResult> result =
        runProcess({.program = loginShell(),
                    .arguments = {u"-i"_s, u"-l"_s, u"-c"_s, u"echo %1; printenv PATH; echo %1"_s.arg(marker)},
                    .environment = launchEnvironment()},
                   cancellation, {.deadline = QDeadlineTimer(5000), .outputBytes = 1024 * 1024});
    if (!result)
        return {};
    return QString::fromLocal8Bit(result->output).section(marker, 1, 1).trimmed().split(u':', Qt::SkipEmptyParts);
}

QStringList loginPath(const Cancellation &cancellation)
{
    static QMutex mutex;
    static QHash<QString, QStringList> byHome;
    const QString home = qEnvironmentVariable("HOME");
    QMutexLocker lock(&mutex);
    if (byHome.contains(home))
        return byHome.value(home);
    lock.unlock(); // a wait for the lock could not be stopped
    QStringList path = askLoginShell(cancellation);
    lock.relock();
    if (!cancellation.shouldStop())
        byHome.insert(home, path);
    return path;
}

} // namespace

QProcessEnvironment basicEnvironment()
{
    // An active virtual environment puts a folder on the PATH in which a sandboxed command could leave a "git".
    return environmentWithPath(systemPath() + qEnvironmentVariable("PATH").split(u':'));
}

QProcessEnvironment commandEnvironment(const Cancellation &cancellation)
{
    QProcessEnvironment environment = launchEnvironment();
    inherit(environment, {"CC", "CXX", "CARGO_HOME", "CMAKE_PREFIX_PATH", "CONDA_PREFIX", "GOPATH", "GOROOT",
                          "JAVA_HOME", "LD_LIBRARY_PATH", "NVM_DIR", "PKG_CONFIG_PATH", "PYENV_ROOT", "PYENV_VERSION",
                          "PYTHONPATH", "RUSTUP_HOME", "VIRTUAL_ENV"});
    inherit(environment,
            {"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "all_proxy", "no_proxy",
             "SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "SSH_AUTH_SOCK"});
    for (const auto &[name, value] : {std::pair("TERM", "dumb"),
                                      {"PAGER", "cat"},
                                      {"GIT_PAGER", "cat"},
                                      {"EDITOR", "true"},
                                      {"GIT_EDITOR", "true"},
                                      {"GIT_TERMINAL_PROMPT", "0"},
                                      {"PYTHONUNBUFFERED", "1"}})
        environment.insert(QLatin1StringView(name), QLatin1StringView(value));

    // What only this launch has, such as an active virtual environment, stays in front.
    const QStringList login = loginPath(cancellation);
    QStringList path = environment.value(u"PATH"_s).split(u':');
    path.removeIf([&](const QString &folder) { return login.contains(folder); });
    path += login;
    path.removeDuplicates();
    environment.insert(u"PATH"_s, path.join(u':'));
    return environment;
}

} // namespace sadna
