#include "ui/cost/BudgetDialog.h"

#include "agentlib/core/Async.h"
#include "agentlib/policy/SettingsFile.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/PlainLabel.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QtConcurrentRun>

namespace sadna {
namespace {

Result<> saveCaps(const QString &project, const Caps &caps)
{
    SADNA_TRY(updateSettings(project, [&](ProjectSettings &settings) {
        settings.runBudget = caps.run;
        settings.conversationBudget = caps.conversation;
    }));
    return saveDayBudget(caps.day);
}

PlainLabel *budgetParagraph(const QString &text, Color tint)
{
    auto *label = new PlainLabel(text, tint);
    label->setWordWrap(true);
    return label;
}

} // namespace

Result<Caps> capsOfProject(const QString &project)
{
    const Result<ProjectSettings> settings = loadSettings(project);
    SADNA_TRY(settings);
    return Caps::load(*settings);
}

BudgetDialog::BudgetDialog(QString project, const Caps &caps, const QString &pause)
    : m_project(std::move(project)), m_problem(budgetParagraph({}, Color::Danger))
{
    setObjectName("budgetDialog");
    setWindowTitle(tr("Budgets"));
    auto *form = new QFormLayout(this);
    form->setContentsMargins(18, 16, 18, 14);
    form->setVerticalSpacing(10);
    if (!pause.isEmpty())
        form->addRow(budgetParagraph(pause, Color::Warning));
    form->addRow(
        budgetParagraph(tr("Caps in US dollars. A run pauses before a request that could pass one."), Color::Muted));
    const auto addField = [&](const char *name, const QString &label, Money Caps::*cap) {
        auto *input = new QLineEdit;
        input->setObjectName(name);
        input->setPlaceholderText(tr("No cap"));
        if (caps.*cap > Money())
            input->setText(QString::number((caps.*cap).usd(), 'f', QLocale::FloatingPointShortest));
        form->addRow(label, input);
        m_fields.append({cap, input});
    };
    addField("runCap", tr("Each &run in this project"), &Caps::run);
    addField("conversationCapInput", tr("Each c&onversation in this project"), &Caps::conversation);
    addField("dayCap", tr("Each &day, over all projects"), &Caps::day);
    m_problem->setObjectName("budgetProblem");
    form->addRow(m_problem);
    m_problem->hide();

    auto *buttons = new QDialogButtonBox;
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole);
    QPushButton *saveButton =
        buttons->addButton(pause.isEmpty() ? tr("Save") : tr("Save and continue"), QDialogButtonBox::AcceptRole);
    saveButton->setObjectName("saveBudgets");

    setPrimary(saveButton);
    form->addRow(buttons);
    saveButton->setDefault(true); // only once it is in the dialog
    fitHeight();
    connect(buttons, &QDialogButtonBox::accepted, this, &BudgetDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

Result<Caps> BudgetDialog::typedCaps() const
{
    Caps caps;
    for (const Field &field : m_fields) {
        const QString text = field.input->text().trimmed();
        if (text.isEmpty())
            continue;
        bool isNumber = false;
        const std::optional<Money> amount =
            Money::fromBudget(text.mid(text.startsWith(u'$') ? 1 : 0).toDouble(&isNumber));
        // A cap of nothing would be stored as no cap at all.
        if (!isNumber || amount.value_or(Money()) == Money())
            return fail(tr("“%1” is not a cap. Write a number of dollars above zero, such as 2.50, or leave it empty.")
                            .arg(text));
        caps.*field.cap = *amount;
    }
    return caps;
}

void BudgetDialog::save()
{
    const Result<Caps> caps = typedCaps();
    if (!caps)
        return showProblem(caps.error());
    whenReady(QtConcurrent::run(saveCaps, m_project, *caps), this, [this](const Result<> &saved) {
        if (!saved)
            showProblem(saved.error());
        else if (isVisible())
            accept();
    });
}

void BudgetDialog::showProblem(const Error &error)
{
    m_problem->setText(error.message);
    m_problem->show();
    fitHeight();
}

void BudgetDialog::fitHeight()
{
    const int width = 26 * fontMetrics().height();
    resize(width, layout()->totalHeightForWidth(width));
}

} // namespace sadna
