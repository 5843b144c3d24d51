#include "agentlib/sandbox/network/NetworkGate.h"

#include "agentlib/core/InEnglish.h"
#include "agentlib/core/ServiceThread.h"
#include "agentlib/policy/SettingsFile.h"

#include <QThreadPool>
#include <QTimer>

namespace sadna {
namespace {

Verdict verdictOfRules(const QString &project, const SettingsOverrides &overrides, const Situation &situation,
                       const Access &access)
{
    const Result<ProjectSettings> settings = loadSettings(project);
    const Result<Policy> policy =
        settings ? Policy::create(project, settings->overriddenBy(overrides)) : fail(settings.error());
    return policy ? policy->decide(u"Bash"_s, access, situation) : Verdict{.reason = policy.error().message};
}

QString blockedConnection(const Access &access, const QString &reason)
{
    const InEnglish english;
    const QString remedy =
        access.kind == AccessKind::Domain
            ? Tr::tr("The user can allow the domain in Project settings, under Network, or with --allowed-domain.")
            : Tr::tr("The user can allow it as a private host in Project settings, under Network.");
    return Tr::tr("The sandbox blocked a connection to %1: %2. %3").arg(access.target, reason, remedy);
}

} // namespace

NetworkGate::NetworkGate(QString project, std::shared_ptr<Reports> reports)
    : m_project(std::move(project)), m_reports(std::move(reports))
{
}

QFuture<Result<>> NetworkGate::request(const Access &access)
{
    const auto promise = std::make_shared<QPromise<Result<>>>();
    promise->start();
    const QMutexLocker lock(&m_mutex);
    m_open.append({access, promise});
    const auto known = std::ranges::find_if(m_answers, [&](const auto &answer) { return answer.first == access; });
    if (known != m_answers.end())
        settle(access, known->second);
    else if (m_isAttended)
        emit questionCame();
    else
        decideByRules(access, true);
    return promise->future();
}

void NetworkGate::setStanding(const SettingsOverrides &overrides, const Situation &situation)
{
    const QMutexLocker lock(&m_mutex);
    m_overrides = overrides;
    m_situation = situation;
}

void NetworkGate::addGrants(const QStringList &rules)
{
    const QMutexLocker lock(&m_mutex);
    m_situation.grants += rules;
}

void NetworkGate::revokeGrant(const QString &rule)
{
    const QMutexLocker lock(&m_mutex);
    m_situation.grants.removeAll(rule);
    m_answers.clear();
}

QStringList NetworkGate::grants()
{
    const QMutexLocker lock(&m_mutex);
    return m_situation.grants;
}

void NetworkGate::attend()
{
    const QMutexLocker lock(&m_mutex);
    m_isAttended = true;
}

std::optional<Access> NetworkGate::nextQuestion()
{
    const QMutexLocker lock(&m_mutex);
    m_open.removeIf([](const Question &question) { return question.promise->isCanceled(); });
    return m_open.isEmpty() ? std::nullopt : std::optional(m_open.first().access);
}

void NetworkGate::answer(const Access &access, const Result<> &decision)
{
    const QMutexLocker lock(&m_mutex);
    m_answers.append({access, decision});
    settle(access, decision);
}

void NetworkGate::leave()
{
    const QMutexLocker lock(&m_mutex);
    m_isAttended = false;
    m_answers.clear();
    for (const Question &question : std::as_const(m_open))
        decideByRules(question.access, true);
}

// On the pool, since it reads the settings.
void NetworkGate::decideByRules(const Access &access, bool mayWait)
{
    constexpr int patienceMs = 20'000;
    QThreadPool::globalInstance()->start(
        [=, self = shared_from_this(), overrides = m_overrides, situation = m_situation] {
            const InEnglish english;
            const Verdict verdict = verdictOfRules(self->m_project, overrides, situation, access);
            const QMutexLocker lock(&self->m_mutex);
            if (self->m_isAttended || std::ranges::count(self->m_open, access, &Question::access) == 0)
                return;
            if (verdict.kind == Verdict::Kind::Allow) {
                self->m_reports->add(
                    Tr::tr("A background command connected to %1: %2.").arg(access.target, verdict.reason));
                self->settle(access, {});
            } else if (verdict.kind == Verdict::Kind::Deny) {
                self->settle(access, fail(verdict.reason));
            } else if (!mayWait) {
                self->settle(access,
                             fail(Tr::tr("it needs approval, and no call was waiting for the command to ask for it")));
            } else {
                const auto giveUp = [access, weak = std::weak_ptr(self)] {
                    if (const std::shared_ptr<NetworkGate> gate = weak.lock()) {
                        const QMutexLocker laterLock(&gate->m_mutex);
                        gate->decideByRules(access, false);
                    }
                };
                QMetaObject::invokeMethod(serviceContext(),
                                          [=] { QTimer::singleShot(patienceMs, serviceContext(), giveUp); });
            }
        });
}

void NetworkGate::settle(const Access &access, const Result<> &decision)
{
    const Result<> told = decision ? decision : fail(blockedConnection(access, decision.error().message));
    if (!told)
        m_reports->add(told.error().message);
    m_open.removeIf([&](const Question &question) {
        if (question.access != access)
            return false;
        question.promise->addResult(told);
        question.promise->finish();
        return true;
    });
}

} // namespace sadna
