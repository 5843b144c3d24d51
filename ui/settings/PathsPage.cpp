#include "agentlib/policy/PathPolicy.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/policy/SettingsFile.h"
#include "ui/LatestResult.h"
#include "ui/dialogs/Parts.h"
#include "ui/settings/AllowedPathsEditor.h"
#include "ui/settings/ListEditor.h"
#include "ui/settings/Pages.h"

#include <QDir>
#include <QtConcurrentRun>

namespace sadna {
namespace {

struct PathAnswer {
    QString text;
    Color tint = Color::Danger;
};

PathAnswer describeAccess(const PathVerdict &verdict)
{
    switch (verdict.status) {
    case PathStatus::Writable:
        return {Tr::tr("The agent may read and write it: it is %1."), Color::Success};
    case PathStatus::Protected:
        return {Tr::tr("The agent may read it, and must ask before each edit: it is %1."), Color::Warning};
    case PathStatus::ReadOnly:
        return {Tr::tr("The agent may read it, but not write it: it is %1."), Color::Warning};
    case PathStatus::Hidden:
    case PathStatus::Outside:
        break;
    }
    return {Tr::tr("The agent may neither read nor write it: it is %1.")};
}

PathAnswer answerFor(const QString &typed, const QString &project, const ProjectSettings &settings)
{
    const Result<PathPolicy> policy = PathPolicy::create(project, settings);
    const Result<QString> path = policy ? resolvePath(typed, project) : fail(policy.error());
    if (!path)
        return {path.error().message};
    const PathVerdict verdict = policy->judge(*path);
    PathAnswer answer = describeAccess(verdict);
    answer.text = answer.text.arg(verdict.reason);
    if (*path != QDir::cleanPath(absolutePath(typed, project)))
        answer.text.prepend(Tr::tr("It leads to %1.").arg(*path) + u' ');
    return answer;
}

QList<AllowedPath> pathsToShow(const ProjectStatus &status)
{
    if (!status.settings->allowedPaths.isEmpty())
        return status.settings->allowedPaths;
    return {{u"."_s, status.paths && status.paths->first().writable}};
}

class PathsPage : public SettingsPage
{
public:
    explicit PathsPage(const ProjectStatus &status)
        : m_status(status), m_allowed(new AllowedPathsEditor(status.project, pathsToShow(status))),
          m_hidden(new ListEditor(
              {.name = "hiddenPatterns",
               .heading = Tr::tr("Hidden files"),
               .explanation = Tr::tr("Patterns as in .gitignore. One that begins with ! makes an exception."),
               .example = u"secrets/"_s,
               .check = checkHiddenPattern},
              status.settings->hiddenPatterns)),
          m_question(makeField("pathQuestion", Tr::tr("Path to check"), u"src/.env"_s)),
          m_answer(makeMessage("pathAnswer"))
    {
        keepRoomFor(m_answer);
        QVBoxLayout *check = makeSection(Tr::tr("Check a path"), Tr::tr("May the agent read or write it, and why?"));
        check->addWidget(m_question);
        check->addWidget(m_answer);
        column()->addWidget(m_allowed, 4);
        column()->addWidget(m_hidden, 5);
        column()->addLayout(check);

        connect(m_question, &QLineEdit::textChanged, this, &PathsPage::checkPath);
        connect(m_allowed, &AllowedPathsEditor::changed, this, &PathsPage::checkPath);
        connect(m_hidden, &ListEditor::changed, this, &PathsPage::checkPath);
    }

    Result<> store(ProjectSettings &settings) const override
    {
        if (const QList<AllowedPath> paths = m_allowed->paths(); paths != pathsToShow(m_status))
            settings.allowedPaths = paths;
        return m_hidden->store(settings.hiddenPatterns);
    }

    void takeOtherPages(const ProjectSettings &settings) override
    {
        m_status.settings->denyRules = settings.denyRules;
        checkPath();
    }

private:
    void checkPath()
    {
        const QString typed = m_question->text().trimmed();
        m_latest.discard();
        if (typed.isEmpty())
            return m_answer->clear();
        ProjectSettings settings = *m_status.settings;
        std::ignore = store(settings); // a pattern that is half typed is left out
        m_latest.await(QtConcurrent::run(answerFor, typed, m_status.project, settings), this,
                       [this](const PathAnswer &answer) { showMessage(m_answer, answer.text, answer.tint); });
    }

    ProjectStatus m_status;
    AllowedPathsEditor *m_allowed;
    ListEditor *m_hidden;
    QLineEdit *m_question;
    PlainLabel *m_answer;
    LatestResult m_latest;
};

} // namespace

SettingsPage *makePathsPage(const ProjectStatus &status)
{
    return new PathsPage(status);
}

} // namespace sadna
