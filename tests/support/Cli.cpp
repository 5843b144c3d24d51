#include "tests/support/Cli.h"

#include "tests/support/AgentFixture.h"

#include <QJsonDocument>

namespace sadna::test {

QJsonObject CliResult::json() const
{
    return QJsonDocument::fromJson(output.trimmed().section('\n', -1).toUtf8()).object();
}

Cli::Cli() : environment(QProcessEnvironment::systemEnvironment())
{
    environment.insert("HOME", m_home.path());
    environment.insert("ANTHROPIC_API_KEY", "test-key-0123456789");
    environment.insert("ANTHROPIC_BASE_URL", api.url());
}

std::unique_ptr<QProcess> Cli::start(const QStringList &arguments) const
{
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(project.root());
    process->setProcessEnvironment(environment);
    process->start(QCoreApplication::applicationDirPath() + "/sadna-cli", arguments);
    return process;
}

CliResult Cli::finish(QProcess &process)
{
    process.closeWriteChannel();
    process.waitForFinished(patienceMs);
    const bool exited = process.state() == QProcess::NotRunning && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

CliResult Cli::run(const QStringList &arguments, const QByteArray &input) const
{
    const std::unique_ptr<QProcess> process = start(arguments);
    process->write(input);
    return finish(*process);
}

} // namespace sadna::test
