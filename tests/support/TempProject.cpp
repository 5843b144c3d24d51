#include "tests/support/TempProject.h"

#include <QDir>
#include <QProcess>

namespace sadna::test {

TempProject::TempProject()
{
    QDir().mkpath(root());
    QDir().mkpath(outside());
}

QString TempProject::root() const
{
    return QFileInfo(m_folder.path()).canonicalFilePath() + "/project";
}

QString TempProject::outside(const QString &relative) const
{
    return QDir::cleanPath(root() + "-outside/" + relative);
}

void TempProject::write(const QString &file, const QByteArray &content) const
{
    QFile target(QDir(root()).filePath(file));
    QDir().mkpath(QFileInfo(target).path());
    if (!target.open(QIODevice::WriteOnly) || target.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(target.fileName()));
}

QByteArray TempProject::read(const QString &file) const
{
    QFile source(QDir(root()).filePath(file));
    return source.open(QIODevice::ReadOnly) ? source.readAll() : QByteArray("<missing>");
}

bool TempProject::exists(const QString &file) const
{
    return QDir(root()).exists(file);
}

QByteArray TempProject::shell(const QString &command) const
{
    QProcess process;
    process.setWorkingDirectory(root());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("bash", {"-c", command});
    process.closeWriteChannel();
    const bool finished = process.waitForFinished(300'000);
    QByteArray output = process.readAll();
    if (!finished || process.exitCode() != 0)
        qFatal("`%s` failed: %s", qPrintable(command), output.constData());
    return output;
}

void TempProject::commitAll() const
{
    shell("git init -q -b main && git add -A && git -c user.name=Test -c user.email=test@example.com commit -q "
          "--allow-empty -m Start");
}

} // namespace sadna::test
