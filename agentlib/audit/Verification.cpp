#include "agentlib/audit/Verification.h"

#include "agentlib/audit/InputFile.h"
#include "agentlib/audit/TrailJson.h"
#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "agentlib/store/EventCodec.h"

#include <QRegularExpression>
#include <QSet>

namespace sadna {
namespace {

QJsonObject bodyOf(const Record &record)
{
    return parseJsonObject(record.body).value_or(QJsonObject());
}

// Each check returns a fault as its error.
Result<> checkLink(const Trail &trail, qint64 seq, const QJsonObject &body)
{
    const Record &record = trail.records[seq - 1];
    const qint64 claimed = body["seq"_L1].toInteger();
    if (sha256(record.body) != record.hash)
        return fail(Tr::tr("Event %1 was altered: it does not match its hash.").arg(seq));
    if (claimed != seq) {
        const auto isExpected = [seq](const Record &other) { return bodyOf(other)["seq"_L1].toInteger() == seq; };
        if (claimed < seq)
            return fail(Tr::tr("Event %1 is out of place: an extra event stands before it, numbered %2.")
                            .arg(seq)
                            .arg(claimed));
        if (std::ranges::any_of(trail.records, isExpected))
            return fail(Tr::tr("Event %1 was reordered: event %2 stands in its place.").arg(seq).arg(claimed));
        return fail(Tr::tr("Event %1 was removed: event %2 stands in its place.").arg(seq).arg(claimed));
    }
    if (seq == 1 && !body["previous"_L1].toString().isEmpty())
        return fail(Tr::tr("Event 1 was removed: the first event follows another."));
    if (seq > 1 && body["previous"_L1].toString() != trail.records[seq - 2].hash)
        return fail(Tr::tr("Event %1 was altered and hashed anew, or event %2 was replaced: they no longer link.")
                        .arg(seq - 1)
                        .arg(seq));
    return {};
}

Result<> checkMembers(const QJsonObject &object, std::initializer_list<QLatin1StringView> known)
{
    for (auto member = object.begin(); member != object.end(); ++member) {
        if (std::ranges::find(known, member.key()) == known.end())
            return fail(Tr::tr("“%1” was added to the file: no export has it.").arg(member.key().left(80)));
    }
    return {};
}

Result<> checkNothingIsAdded(const QJsonObject &json)
{
    for (const auto &event : json["events"_L1].toArray())
        SADNA_TRY(checkMembers(event.toObject(), {"body"_L1, "hash"_L1}));
    for (const auto &item : json["contents"_L1].toArray()) {
        const QJsonObject content = item.toObject();
        SADNA_TRY(checkMembers(content, {"hash"_L1, content["text"_L1].isString() ? "text"_L1 : "base64"_L1}));
    }
    return checkMembers(json, {"contents"_L1, "events"_L1, "format"_L1, "head"_L1, "id"_L1, "project"_L1, "redacted"_L1,
                               "steps"_L1, "title"_L1, "totals"_L1, "version"_L1});
}

class ChainChecker
{
public:
    explicit ChainChecker(CheckedTrail &checked) : m_trail(checked.trail), m_state(checked.state) {}

    Result<> check(const QJsonObject &json)
    {
        if (m_trail.records.isEmpty())
            return fail(Tr::tr("Event 1 was removed, with all the others."));
        for (qint64 seq = 1; seq <= m_trail.records.size(); ++seq) {
            const QJsonObject body = bodyOf(m_trail.records[seq - 1]);
            SADNA_TRY(checkLink(m_trail, seq, body));
            SADNA_TRY(takeEvent(seq, body));
        }
        SADNA_TRY(checkEnd(json));
        if (m_trail.contents.size() > m_namedContents.size())
            return fail(Tr::tr("The file has content that no event names."));
        SADNA_TRY(checkReadablePart(json));
        return checkNothingIsAdded(json);
    }

private:
    Result<QByteArray> checkedContent(const QString &hash)
    {
        const Result<QByteArray> content = m_trail.content(hash);
        SADNA_TRY(content);
        if (!m_namedContents.contains(hash) && sha256(*content) != hash)
            return fail(Tr::tr("its content %1 was altered").arg(hash));
        m_namedContents.insert(hash);
        return content;
    }

    Result<> takeEvent(qint64 seq, const QJsonObject &body)
    {
        const auto unusable = [seq](const QString &cause) {
            return fail(Tr::tr("Event %1 is not as it was logged: %2.").arg(seq).arg(cause));
        };
        Result<Event> event = eventFromJson(body, [this](const QString &hash) { return checkedContent(hash); });
        if (!event)
            return unusable(event.error().message);
        for (const QString &hash : fileBlobs(event->payload)) {
            if (const Result<QByteArray> content = checkedContent(hash); !content)
                return unusable(content.error().message);
        }
        if (!fitsIn(*event))
            return unusable(Tr::tr("Sadna writes no such event at this point"));
        event->hash = m_trail.records[seq - 1].hash;
        m_state.apply(*event);
        return {};
    }

    // The panes rely on these, and a chain that was computed anew can hold anything.
    bool fitsIn(const Event &event) const
    {
        constexpr qint64 endOfYear9999 = 253'402'300'800'000;
        if (event.timeMs < 0 || event.timeMs >= endOfYear9999)
            return false;
        if (event.seq == 1)
            return event.as<ConversationStarted>() != nullptr;
        if (event.as<Reply>() || event.as<RequestFailed>())
            return std::ranges::any_of(m_state.openSteps(), [&](qsizetype index) {
                const Step &step = m_state.steps()[index];
                return step.kind == Step::Kind::Request && step.line == event.line;
            });
        const auto isEarlier = [&](qint64 seq) { return seq >= 0 && seq < event.seq; };
        if (const auto *rewound = event.as<Rewound>())
            return isEarlier(rewound->toSeq);
        if (const auto *changed = event.as<FileChanged>())
            return std::ranges::all_of(changed->takesBack, [&](qint64 seq) { return seq > 0 && isEarlier(seq); });
        const bool needsNoCall = event.as<Notice>() || event.as<PermissionDecided>();
        return std::visit(
            [&](const auto &payload) {
                if constexpr (requires { payload.callId; })
                    return needsNoCall || m_state.call(payload.callId) != nullptr;
                else
                    return true;
            },
            event.payload);
    }

    Result<> checkEnd(const QJsonObject &json) const
    {
        const qint64 count = m_trail.records.size();
        if (json["head"_L1].toString() == m_trail.head())
            return {};
        if (json["totals"_L1]["events"_L1].toInteger() > count)
            return fail(
                Tr::tr("Event %1 was removed, with any after it: the trail ends before its head.").arg(count + 1));
        return fail(Tr::tr("Event %1 was altered or added: its hash is not the head that the file states.").arg(count));
    }

    Result<> checkReadablePart(const QJsonObject &json) const
    {
        const auto altered = [](const QString &member) {
            return fail(
                Tr::tr("“%1” in the readable part was altered: it does not agree with the events.").arg(member));
        };
        const int version = json["version"_L1].toInt();
        const QList<AuditRow> rows = auditRows(m_state);
        const QJsonArray stated = json["steps"_L1].toArray();
        for (qsizetype index = 0; index < rows.size(); ++index) {
            const QJsonObject step = stepJson(rows[index], index + 1, version);
            if (stated.at(index) != step && stated.at(index) != asExported(step))
                return fail(
                    Tr::tr(
                        "Step %1 of the readable part was altered, removed or moved: it does not agree with event %2.")
                        .arg(index + 1)
                        .arg(rows[index].seq));
        }
        if (!json["steps"_L1].isArray() || stated.size() > rows.size())
            return altered(u"steps"_s);
        const QJsonObject summary = summaryJson(m_state, version);
        for (auto member = summary.begin(); member != summary.end(); ++member) {
            if (json[member.key()] != member.value())
                return altered(member.key());
        }
        return {};
    }

    const Trail &m_trail;
    ConversationState &m_state;
    QSet<QString> m_namedContents;
};

} // namespace

Result<> checkLinks(const Trail &trail)
{
    for (qint64 seq = 1; seq <= trail.records.size(); ++seq)
        SADNA_TRY(checkLink(trail, seq, bodyOf(trail.records[seq - 1])));
    return {};
}

Result<CheckedTrail> checkTrail(const QJsonObject &json)
{
    Result<Trail> trail = trailFromJson(json);
    SADNA_TRY(trail);
    CheckedTrail checked{.trail = std::move(*trail)};
    if (const Result<> agrees = ChainChecker(checked).check(json); !agrees)
        checked.fault = agrees.error().message;
    return checked;
}

Result<CheckedTrail> checkTrailFile(const QString &path)
{
    const auto check = [&]() -> Result<CheckedTrail> {
        const Result<QByteArray> bytes = readInputFile(path);
        SADNA_TRY(bytes);
        const Result<QJsonObject> json = parseJsonObject(*bytes);
        if (!json)
            return fail(Tr::tr("it is not a whole JSON export (%1)").arg(json.error().message));
        Result<CheckedTrail> checked = checkTrail(*json);
        // The parser keeps one of the two, and a person or another program may read the other.
        if (checked && checked->isIntact() && repeatsAKey(*bytes, *json))
            checked->fault = Tr::tr("Something was added to the file: an object in it has the same key twice.");
        return checked;
    };
    Result<CheckedTrail> checked = check();
    if (!checked)
        return fail(Tr::tr("Cannot read the trail %1: %2.").arg(path, checked.error().message));
    return checked;
}

Result<QString> parseHeadHash(const QString &text)
{
    static const QRegularExpression form(uR"(\A[0-9a-f]{64}\z)"_s);
    QString hash = text.trimmed().toLower();
    if (!form.match(hash).hasMatch())
        return fail(Tr::tr("A head hash has 64 hexadecimal digits. Give the whole of it."), ErrorKind::Usage);
    return hash;
}

Result<> checkHead(const Trail &trail, const QString &expectedHead)
{
    if (trail.head() == expectedHead)
        return {};
    const qsizetype index = std::ranges::find(trail.records, expectedHead, &Record::hash) - trail.records.begin();
    if (index < trail.records.size())
        return fail(Tr::tr("The expected head is that of event %1. The events up to it are unchanged; event %2 and any "
                           "after it were added later.")
                        .arg(index + 1)
                        .arg(index + 2));
    return fail(
        Tr::tr("The head is not the expected one: the trail was rewritten or cut short, or it is another export."));
}

} // namespace sadna
