// Runs the real sadna-cli in a project, against a scripted server.
#pragma once

#include "tests/support/ApiServer.h"
#include "tests/support/TempProject.h"

#include <QProcess>

namespace sadna::test {

struct CliResult {
    int status = -1;
    QString output;
    QString errors;

    QJsonObject json() const; // of the last line
};

class Cli
{
public:
    Cli();

    TempProject project;
    ApiServer api;
    QProcessEnvironment environment; // with a home, and so a store, of its own

    std::unique_ptr<QProcess> start(const QStringList &arguments) const;
    static CliResult finish(QProcess &process);
    CliResult run(const QStringList &arguments, const QByteArray &input = {}) const;

private:
    QTemporaryDir m_home;
};

} // namespace sadna::test
