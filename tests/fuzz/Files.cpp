// Files that people write, and pages that are fetched.
#include "agentlib/automation/checks/Check.h"
#include "agentlib/automation/routines/Routine.h"
#include "agentlib/automation/schedule/CronTimes.h"
#include "agentlib/automation/yaml/YamlText.h"
#include "agentlib/core/Locations.h"
#include "agentlib/core/Secrets.h"
#include "agentlib/policy/Rule.h"
#include "app/convert/HtmlText.h"
#include "tests/fuzz/Fuzz.h"

#include <QJsonArray>

namespace sadna::fuzz {
namespace {

using namespace automation;

// A rule on the first line, and what it is tried on in the second.
SADNA_FUZZ(rule)
{
    const QStringList lines = QString::fromUtf8(input).split(u'\n');
    const QString target = lines.value(1);
    if (const Result<Rule> rule = Rule::parse(lines.first(), u"/work/shop"_s)) {
        for (const AccessKind kind : {AccessKind::Read, AccessKind::Edit, AccessKind::Command, AccessKind::Domain})
            rule->matches(target, {kind, target});
        rule->mayMatchFrom(target);
    }
    if (const Result<GlobPattern> pattern = GlobPattern::exact(GlobPattern::escape(target)))
        SADNA_EXPECT(pattern->matches(target));
}

// The routine editor writes what it has read, which must not change a value.
SADNA_FUZZ(yaml)
{
    const QString text = decodeYaml(input).value_or(QString());
    const Result<Yaml> yaml = parseYaml(text);
    if (!yaml || yaml->kind != Yaml::Kind::Map)
        return;
    const Result<Yaml> again = parseYaml(yamlText(*yaml));
    SADNA_EXPECT(again && again->toJson() == yaml->toJson());
}

SADNA_FUZZ(routine)
{
    const QString text = QString::fromUtf8(input);
    if (const Result<Routine> routine = parseRoutine(text))
        std::ignore = routine->alert.when.holds({{"status", "ok"}, {"findings", QJsonArray{1}}, {"count", 2}});
    std::ignore = parseCheck(text, u"/nonexistent"_s);
}

SADNA_FUZZ(cron)
{
    static const QDateTime now(QDate(2027, 1, 4), QTime(12, 0));
    if (const Result<CronTimes> times = CronTimes::parse(QString::fromUtf8(input))) {
        SADNA_EXPECT(!times->text().contains(u'\n') && times->text().count(u' ') == 4);
        SADNA_EXPECT(times->nextAfter(now) > now);
    }
}

// Saving one key leaves the others as they were.
SADNA_FUZZ(dotenv)
{
    SADNA_EXPECT(savePrivateFile(keyFilePath(), input));
    Result<QMap<QString, QString>> entries = readKeyFile();
    if (!entries)
        return;
    entries->insert(u"KEY"_s, u"a b"_s);
    SADNA_EXPECT(writeKeyFileEntry(u"KEY"_s, u"a b"_s));
    SADNA_EXPECT(readKeyFile().value_or(QMap<QString, QString>()) == *entries);
}

SADNA_FUZZ(html)
{
    std::ignore = readableText(input, QUrl(u"https://example.com/a/"_s));
}

} // namespace
} // namespace sadna::fuzz
