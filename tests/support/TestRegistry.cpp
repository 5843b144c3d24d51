#include "tests/support/TestRegistry.h"

#include <QProcessEnvironment>
#include <QTemporaryDir>

#include <map>

namespace sadna::test {
namespace {

std::map<QString, std::function<std::unique_ptr<QObject>()>> &testClasses()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

} // namespace

bool registerTest(const char *name, std::function<std::unique_ptr<QObject>()> create)
{
    return testClasses().emplace(name, std::move(create)).second;
}

void isolateEnvironment()
{
    static const QTemporaryDir home;
    const QStringList names = QProcessEnvironment::systemEnvironment().keys();
    for (const QString &name : names) {
        if (name != "PATH" && name != "CI" && !name.startsWith("QT") && !name.startsWith("SADNA_"))
            qunsetenv(qPrintable(name));
    }
    qputenv("HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    qputenv("SADNA_CRONTAB", "/nonexistent/crontab"); // no test may reach the crontab of whoever runs it
    qputenv("LANG", "C.UTF-8");
    qputenv("SHELL", "/bin/bash");
    qputenv("QT_QPA_PLATFORM", "offscreen");
}

int runTests(const QStringList &arguments)
{
    if (arguments.size() > 1) {
        const auto found = testClasses().find(arguments[1]);
        if (found == testClasses().end()) {
            qCritical("There is no test class named %s.", qPrintable(arguments[1]));
            return 2;
        }
        return QTest::qExec(found->second().get(), arguments.mid(1));
    }
    int failures = 0;
    for (const auto &[name, create] : testClasses()) {
        if (name.endsWith("Test"))
            failures += QTest::qExec(create().get(), arguments);
    }
    return failures > 0 ? 1 : 0;
}

} // namespace sadna::test
