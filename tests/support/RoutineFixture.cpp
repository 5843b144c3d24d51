#include "tests/support/RoutineFixture.h"

#include <QJsonDocument>

namespace sadna::test {

StandInPrograms::StandInPrograms()
{
    m_files.write("crontab", "#!/bin/sh\ncd \"${0%/*}\"\n"
                             "if [ -e broken ]; then echo 'cannot open the spool' >&2; exit 1; fi\n"
                             "if [ \"$1\" = - ]; then exec cat >table; fi\n"
                             "if [ ! -e table ]; then echo 'no crontab for tester' >&2; exit 1; fi\n"
                             "cat table\n");
    m_files.write("notify-send", "#!/bin/sh\nprintf '%s\\n' \"$@\" >>\"${0%/*}/notifications\"\n");
    m_files.write("notifications", "");
    m_files.shell("chmod +x crontab notify-send");
}

QProcessEnvironment StandInPrograms::environment() const
{
    QProcessEnvironment variables;
    variables.insert("SADNA_CRONTAB", m_files.path("crontab"));
    variables.insert("SADNA_NOTIFY_SEND", m_files.path("notify-send"));
    return variables;
}

RoutineFixture::RoutineFixture()
{
    environment.insert(programs.environment());
}

void RoutineFixture::save(QString text) const
{
    text.replace("WEBHOOK", webhook.url());
    project.write(configPath("routines/job.yaml"), ("project: " + project.root() + '\n' + text).toUtf8());
}

CliResult RoutineFixture::runJob(const QStringList &options) const
{
    return run(QStringList{"routine", "run", "job", "--output-format", "json"} + options);
}

QJsonArray RoutineFixture::history() const
{
    return QJsonDocument::fromJson(run({"routine", "history", "job", "--json"}).output.toUtf8()).array();
}

ApiReply jsonReply(const QJsonObject &json)
{
    return {.text = QJsonDocument(json).toJson(QJsonDocument::Compact)};
}

} // namespace sadna::test
