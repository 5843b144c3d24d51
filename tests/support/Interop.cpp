#include "tests/support/Interop.h"

#include <QProcess>
#include <QStandardPaths>

namespace sadna::test {
namespace {

// Read before main() gives the process a temporary home.
const QString interopFolder =
    qEnvironmentVariable("XDG_CACHE_HOME", qEnvironmentVariable("HOME") + "/.cache") + "/sadna-build/interop";

int nodeVersion()
{
    QProcess node;
    node.start(interopProgram("node"), {"--version"});
    node.waitForFinished(-1);
    return node.readAll().mid(1).split('.').first().toInt();
}

} // namespace

QString interopProgram(const QString &name)
{
    return QStandardPaths::findExecutable(name, interopPath().split(u':'));
}

QString interopPath()
{
    return QString("%1/node/bin:%1/node_modules/.bin:%2").arg(interopFolder, qEnvironmentVariable("PATH"));
}

QString interopObstacle(const QString &name, int oldestNode)
{
    if (interopProgram(name).isEmpty())
        return name + " is not installed. `packaging/dev test` installs it.";
    static const int installedNode = nodeVersion();
    if (installedNode < oldestNode)
        return QString("%1 needs Node.js %2. With micromamba on the PATH, `packaging/dev test` installs that.")
            .arg(name)
            .arg(oldestNode);
    return {};
}

} // namespace sadna::test
