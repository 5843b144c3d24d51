// The real sadna-cli with routines of its own, kept away from the crontab and the desktop of whoever runs the tests.
#pragma once

#include "tests/support/Cli.h"
#include "tests/support/LoopbackService.h"

namespace sadna::test {

// A `crontab` and a `notify-send` that only use files beside them.
class StandInPrograms
{
public:
    StandInPrograms();

    // The variables that make Sadna use them.
    QProcessEnvironment environment() const;
    QByteArray crontab() const { return m_files.read("table"); }
    void setCrontab(const QByteArray &table) const { m_files.write("table", table); }
    void breakCrontab() const { m_files.write("broken", ""); }
    QString notifications() const { return m_files.read("notifications"); }

private:
    TempProject m_files;
};

class RoutineFixture : public Cli
{
public:
    RoutineFixture();

    StandInPrograms programs;
    LoopbackService webhook;

    QString configPath(const QString &name) const { return environment.value("HOME") + "/.config/sadna/" + name; }
    // Saves the routine "job" for this project. WEBHOOK in the text stands for the webhook's address.
    void save(QString text) const;
    CliResult runJob(const QStringList &options = {}) const;
    QJsonArray history() const;
};

ApiReply jsonReply(const QJsonObject &json);

} // namespace sadna::test
