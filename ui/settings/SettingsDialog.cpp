#include "ui/settings/SettingsDialog.h"

#include "agentlib/core/Async.h"
#include "agentlib/loop/Session.h"
#include "agentlib/policy/SettingsFile.h"
#include "ui/dialogs/Parts.h"
#include "ui/settings/ListEditor.h"
#include "ui/settings/Pages.h"
#include "ui/theme/FlatStyle.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QListWidget>
#include <QStackedWidget>
#include <QUrl>
#include <QtConcurrentRun>

namespace sadna {

SettingsDialog::SettingsDialog(Session &session, Page first)
    : m_session(&session), m_project(session.project()), m_grantsBefore(session.state().grants()), m_first(first),
      m_index(new QListWidget), m_pages(new QStackedWidget), m_problem(makeMessage("settingsProblem")),
      m_repairs(new QWidget), m_save(makeDialogButton("saveSettings", tr("Save")))
{
    setObjectName("projectSettings");
    setWindowTitle(tr("Project settings: %1").arg(QFileInfo(m_project).fileName()));
    resize(QSize(50, 36) * fontMetrics().height());
    m_index->setObjectName("settingsPages");
    m_index->setAccessibleName(tr("Pages"));
    m_index->setFrameShape(QFrame::NoFrame);
    m_index->viewport()->setBackgroundRole(QPalette::Window);
    m_index->setFixedWidth(9 * fontMetrics().height());
    m_index->setSpacing(4);
    m_pages->setBackgroundRole(QPalette::Base);
    m_pages->setAutoFillBackground(true);

    m_save->setShortcut(QKeySequence::Save);
    m_save->setEnabled(false);
    setPrimary(m_save);

    auto *body = new QHBoxLayout;
    body->addWidget(m_index);
    body->addWidget(m_pages, 1);
    auto *foot = new Strip(Color::Panel, Qt::TopEdge);
    QVBoxLayout *column = makeColumn(this);
    column->addLayout(body, 1);
    column->addWidget(foot);

    const auto addButton = [this](QLayout *row, const char *name, const QString &caption, auto work) {
        QPushButton *button = makeDialogButton(name, caption);
        connect(button, &QPushButton::clicked, this, work);
        row->addWidget(button);
    };
    auto *repairs = new QHBoxLayout(m_repairs);
    repairs->setContentsMargins({});
    addButton(repairs, "openSettingsFile", tr("Open the file"),
              [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(settingsFilePath(m_project))); });
    addButton(repairs, "reloadSettings", tr("Read it again"), &SettingsDialog::load);
    foot->row()->setContentsMargins(14, 10, 20, 10);
    foot->row()->setSpacing(8);
    foot->row()->addWidget(m_problem, 1);
    foot->row()->addStretch();
    foot->row()->addWidget(m_repairs);
    addButton(foot->row(), "cancelSettings", tr("Cancel"), &Dialog::discard);
    foot->row()->addWidget(m_save);
    m_repairs->hide();

    connect(m_save, &QPushButton::clicked, this, &SettingsDialog::save);
    connect(m_index, &QListWidget::currentRowChanged, this, &SettingsDialog::showPage);
    load();
}

void SettingsDialog::load()
{
    whenReady(ProjectStatus::read(m_project), this, [this](const ProjectStatus &status) {
        if (m_grants)
            return;
        qDeleteAll(m_pages->findChildren<QLabel *>(Qt::FindDirectChildrenOnly));
        m_repairs->setHidden(status.settings.has_value());
        m_index->setHidden(!status.settings);
        if (status.settings)
            return showPages(status);
        PlainLabel *damage = makeHint(status.settings.error().message);
        damage->setObjectName("settingsDamage");
        damage->setColor(Color::Danger);
        damage->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_pages->addWidget(damage);
    });
}

void SettingsDialog::showPages(const ProjectStatus &status)
{
    m_before = *status.settings;
    m_grants = new ListEditor({.name = "grants",
                               .heading = tr("Granted in this conversation"),
                               .explanation = tr("What you allowed on its approval cards."),
                               .removeCaption = tr("Revoke")},
                              m_grantsBefore);
    QStringList toolNames;
    for (const ToolDefinition &tool : m_session ? m_session->state().start().tools : QList<ToolDefinition>())
        toolNames.append(tool.name);
    for (const auto &[title, page] : {std::pair(tr("Paths"), makePathsPage(status)),
                                      {tr("Network"), makeNetworkPage(m_before)},
                                      {tr("Rules"), makeRulesPage(m_before, m_grants)},
                                      {tr("Tools"), makeToolsPage(m_before, toolNames)},
                                      {tr("Commands"), makeCommandsPage(status)},
                                      {tr("Model and limits"), makeRunsPage(m_before)}}) {
        m_pages->addWidget(page);
        m_index->addItem(title);
    }
    m_asOpened = typed().value_or(m_before);
    m_index->setCurrentRow(int(m_first));
    m_index->setFocus();
    m_save->setEnabled(true);
    if (!status.paths)
        showMessage(m_problem, status.paths.error().message, Color::Danger);
}

void SettingsDialog::showPage(int index)
{
    ProjectSettings edited = m_before;
    for (int other = 0; other < m_pages->count(); ++other)
        std::ignore = pageAt(other)->store(edited); // saving reports what is wrong
    pageAt(index)->takeOtherPages(edited);
    m_pages->setCurrentIndex(index);
}

void SettingsDialog::save()
{
    ProjectSettings edited = m_before;
    for (int index = 0; index < m_pages->count(); ++index) {
        if (const Result<> stored = pageAt(index)->store(edited); !stored) {
            m_index->setCurrentRow(index);
            return showMessage(m_problem, stored.error().message, Color::Danger);
        }
    }
    m_save->setEnabled(false);
    whenReady(QtConcurrent::run(saveEditedSettings, m_project, m_before, edited), this, [this](const Result<> &saved) {
        m_save->setEnabled(true);
        if (!saved)
            return showMessage(m_problem, saved.error().message, Color::Danger);
        revokeRemovedGrants();
        accept();
    });
}

Result<ProjectSettings> SettingsDialog::typed() const
{
    ProjectSettings settings = m_before;
    for (int index = 0; index < m_pages->count(); ++index)
        SADNA_TRY(pageAt(index)->store(settings));
    return settings;
}

bool SettingsDialog::hasUnsavedChanges() const
{
    return m_grants && (typed() != m_asOpened || keptGrants() != m_grantsBefore);
}

QStringList SettingsDialog::keptGrants() const
{
    QStringList kept;
    std::ignore = m_grants->store(kept); // nothing can be typed there
    return kept;
}

void SettingsDialog::revokeRemovedGrants()
{
    const QStringList kept = keptGrants();
    for (const QString &grant : m_grantsBefore) {
        if (m_session && !kept.contains(grant))
            m_session->revokeGrant(grant);
    }
}

SettingsPage *SettingsDialog::pageAt(int index) const
{
    return static_cast<SettingsPage *>(m_pages->widget(index));
}

} // namespace sadna
