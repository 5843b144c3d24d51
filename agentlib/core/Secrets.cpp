#include "agentlib/core/Secrets.h"

#include "agentlib/core/Locations.h"
#include "agentlib/core/ServiceThread.h"

#include <QFile>
#include <QRegularExpression>

#include <qt6keychain/keychain.h>

#include <future>

namespace sadna {
namespace {

struct KeychainAnswer {
    QKeychain::Error error = QKeychain::NoBackendAvailable;
    QString text;
};

// QtKeychain queues all jobs on the thread that ran the first, so they all go to the service thread.
template <typename Job>
KeychainAnswer runKeychainJob(const QString &name, const QString &value = {})
{
    constexpr std::chrono::seconds timeToUnlock(60);
    const auto promise = std::make_shared<std::promise<KeychainAnswer>>();
    std::future<KeychainAnswer> answer = promise->get_future();
    onServiceThread([&] {
        auto *job = new Job(u"Sadna"_s, serviceContext());
        job->setKey(name);
        if constexpr (requires { job->setTextData(value); })
            job->setTextData(value);
        QObject::connect(job, &QKeychain::Job::finished, job, [job, promise] {
            KeychainAnswer result{job->error()};
            if constexpr (requires { job->textData(); })
                result.text = job->textData();
            promise->set_value(result);
        });
        job->start();
    });
    return answer.wait_for(timeToUnlock) == std::future_status::ready ? answer.get() : KeychainAnswer();
}

Result<QStringList> keyFileLines()
{
    const QString path = keyFilePath();
    const auto content = readOwnFile(path);
    SADNA_TRY(content);
    if (!*content)
        return {};
    if (QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther | QFile::WriteGroup | QFile::WriteOther))
        return fail(Tr::tr("Other users have access to %1. Run: chmod 600 %1").arg(path), ErrorKind::Usage);
    return QString::fromUtf8(**content).split(u'\n');
}

QRegularExpressionMatch matchEntry(const QString &line)
{
    static const QRegularExpression entry(
        uR"re(^\s*(?:export\s+)?([A-Za-z_][\w.\-/]*)\s*=\s*(?|'([^']*)'|"([^"]*)"|(?!['"])(.*?))(?:\s+#.*)?\s*$)re"_s);
    return entry.match(line);
}

} // namespace

QString keyFilePath()
{
    return configFolder() + "/keys.env"_L1;
}

Result<QMap<QString, QString>> readKeyFile()
{
    const Result<QStringList> lines = keyFileLines();
    SADNA_TRY(lines);
    QMap<QString, QString> entries;
    for (qsizetype index = 0; index < lines->size(); ++index) {
        const QString line = lines->at(index).trimmed();
        if (line.isEmpty() || line.startsWith(u'#'))
            continue;
        const QRegularExpressionMatch entry = matchEntry(line);
        if (!entry.hasMatch())
            return fail(Tr::tr("%1, line %2: expected NAME=value.").arg(keyFilePath(), QString::number(index + 1)),
                        ErrorKind::Usage);
        entries.insert(entry.captured(1), entry.captured(2));
    }
    return entries;
}

Result<> writeKeyFileEntry(const QString &name, const QString &value)
{
    const QChar quote = value.contains(u'\'') ? u'"' : u'\'';
    const QString entry = name + u'=' + quote + value + quote;
    if (value.contains(u'\n') || matchEntry(entry).captured(1) != name || matchEntry(entry).captured(2) != value)
        return fail(
            Tr::tr("%1 cannot be kept in %2: it has a line break or both kinds of quotes.").arg(name, keyFilePath()),
            ErrorKind::Usage);
    Result<QStringList> lines = keyFileLines();
    SADNA_TRY(lines);
    const qsizetype removed =
        lines->removeIf([&](const QString &line) { return matchEntry(line).captured(1) == name; });
    if (value.isEmpty() && removed == 0)
        return {};
    if (!lines->isEmpty() && lines->last().isEmpty())
        lines->removeLast();
    if (!value.isEmpty())
        lines->append(entry);
    return savePrivateFile(keyFilePath(), (lines->join(u'\n') + u'\n').toUtf8());
}

Result<QString> readSecret(const QString &name)
{
    const auto entries = readKeyFile();
    SADNA_TRY(entries);
    return entries->contains(name) ? entries->value(name) : runKeychainJob<QKeychain::ReadPasswordJob>(name).text;
}

Result<SecretPlace> writeSecret(const QString &name, const QString &value)
{
    const bool inKeychain = runKeychainJob<QKeychain::WritePasswordJob>(name, value).error == QKeychain::NoError;
    // An older entry in the file would win over the keychain's.
    SADNA_TRY(writeKeyFileEntry(name, inKeychain ? QString() : value));
    return inKeychain ? SecretPlace::Keychain : SecretPlace::KeyFile;
}

Result<> deleteSecret(const QString &name)
{
    runKeychainJob<QKeychain::DeletePasswordJob>(name);
    return writeKeyFileEntry(name, {});
}

} // namespace sadna
