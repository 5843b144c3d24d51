#include "agentlib/core/Async.h"
#include "agentlib/providers/ModelCatalogue.h"
#include "agentlib/testing/Demo.h"
#include "ui/settings/Pages.h"
#include "ui/settings/RunWords.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QtConcurrentRun>

namespace sadna {
namespace {

QString limitText(qint64 limit)
{
    return limit > 0 ? QString::number(limit) : QString();
}

QString limitText(Money limit)
{
    return limit > Money() ? QString::number(limit.usd(), 'f', QLocale::FloatingPointShortest) : QString();
}

Result<> readLimit(const QString &text, qint64 &limit)
{
    bool isNumber = false;
    limit = text.toInt(&isNumber);
    return isNumber && limit >= 0 ? Result<>() : fail(Tr::tr("write a whole number, such as 50"));
}

Result<> readLimit(const QString &text, Money &limit)
{
    bool isNumber = false;
    const std::optional<Money> amount = Money::fromBudget(text.mid(text.startsWith(u'$') ? 1 : 0).toDouble(&isNumber));
    limit = amount.value_or(Money());
    return isNumber && amount ? Result<>() : fail(Tr::tr("write a number of dollars, such as 2.50"));
}

// The current choice stays on offer, even if it is not among `values`.
void offerChoices(QComboBox &menu, QStringList values, const QString &current,
                  const std::function<QString(const QString &)> &caption)
{
    const QSignalBlocker sameChoice(menu);
    values = QStringList{QString()} + values + QStringList{current};
    values.removeDuplicates();
    menu.clear();
    for (const QString &value : std::as_const(values))
        menu.addItem(caption(value), value);
    menu.setCurrentIndex(int(values.indexOf(current)));
}

class RunsPage : public SettingsPage
{
public:
    explicit RunsPage(const ProjectSettings &settings) : m_instructions(new QPlainTextEdit(settings.instructions))
    {
        QVBoxLayout *defaults =
            makeSection(Tr::tr("Model and mode"), Tr::tr("For conversations in which you have not picked others."));
        column()->addLayout(defaults);
        auto *menus = new QFormLayout;
        defaults->addLayout(menus);
        m_provider = addField<QComboBox>(*menus, "provider", Tr::tr("Provider"));
        m_model = addField<QComboBox>(*menus, "model", Tr::tr("Model"));
        m_fallback = addField<QComboBox>(*menus, "fallbackModel", Tr::tr("Fallback model"));
        m_effort = addField<QComboBox>(*menus, "effort", Tr::tr("Effort"));
        m_mode = addField<QComboBox>(*menus, "mode", Tr::tr("Mode"));
        m_model->setEditable(true);
        m_fallback->setEditable(true);
        m_fallback->lineEdit()->setPlaceholderText(Tr::tr("None"));
        using enum PermissionMode;
        for (const PermissionMode mode : {Plan, Ask, AcceptEdits, Bypass})
            m_mode->addItem(modeCaption(mode));
        m_mode->setCurrentIndex(int(settings.mode));

        addLimits(settings);
        m_instructions->setObjectName("instructions");
        m_instructions->setAccessibleName(Tr::tr("Extra instructions"));
        m_instructions->setTabChangesFocus(true);
        m_instructions->setMinimumHeight(3 * fontMetrics().height());
        m_instructions->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        QVBoxLayout *instructions = makeSection(m_instructions->accessibleName(),
                                                Tr::tr("The agent gets these in every conversation of this project."));
        instructions->addWidget(m_instructions, 1);
        column()->addLayout(instructions, 1);

        showChoices(settings);
        const auto showAgain = [this] { showChoices(choices()); };
        connect(m_provider, &QComboBox::currentIndexChanged, this, [this] {
            showChoices({.provider = choices().provider}); // a model's id means nothing to another provider
        });
        connect(m_model, &QComboBox::activated, this, showAgain);
        whenReady(QtConcurrent::run(ModelCatalogue::load), this,
                  [this, showAgain](const Result<ModelCatalogue> &catalogue) {
                      m_catalogue = catalogue.value_or(m_catalogue);
                      showAgain();
                  });
    }

    Result<> store(ProjectSettings &settings) const override
    {
        const ProjectSettings chosen = choices();
        settings.provider = chosen.provider;
        settings.model = chosen.model;
        settings.fallbackModel = chosen.fallbackModel;
        settings.effort = chosen.effort;
        settings.mode = PermissionMode(m_mode->currentIndex());
        if (m_instructions->document()->isModified())
            settings.instructions = m_instructions->toPlainText().trimmed();
        for (const auto &storeLimit : m_limits)
            SADNA_TRY(storeLimit(settings));
        return {};
    }

private:
    template <typename Field>
    static Field *addField(QFormLayout &form, const char *name, const QString &label)
    {
        auto *field = new Field;
        field->setObjectName(name);
        field->setAccessibleName(label);
        form.setHorizontalSpacing(12);
        form.addRow(label, field);
        return field;
    }

    void addLimits(const ProjectSettings &settings)
    {
        QVBoxLayout *section =
            makeSection(Tr::tr("Limits"), Tr::tr("A run that meets one stops, and can be continued."));
        column()->addLayout(section);
        auto *columns = new QHBoxLayout;
        section->addLayout(columns);
        columns->setSpacing(16);
        auto *form = new QFormLayout;
        const auto add = [&](const char *name, const QString &label, auto member,
                             const QString &empty = Tr::tr("No limit")) {
            auto *field = addField<QLineEdit>(*form, name, label);
            field->setText(limitText(settings.*member));
            field->setPlaceholderText(empty);
            m_limits.append([=](ProjectSettings &edited) -> Result<> {
                const QString text = field->text().trimmed();
                const Result<> read = readLimit(text.isEmpty() ? u"0"_s : text, edited.*member);
                return read ? read : fail(u"%1: %2."_s.arg(label, read.error().message));
            });
        };
        form->setSpacing(5);
        columns->addLayout(form, 1);
        add("maxTurns", Tr::tr("Turns per run"), &ProjectSettings::maxTurns);
        add("maxTokens", Tr::tr("Tokens per reply"), &ProjectSettings::maxTokens, Tr::tr("As suits the model"));
        add("timeout", Tr::tr("Seconds per run"), &ProjectSettings::timeoutSeconds);
        form = new QFormLayout;
        form->setSpacing(5);
        columns->addLayout(form, 1);
        add("runBudget", Tr::tr("Dollars per run"), &ProjectSettings::runBudget);
        add("conversationBudget", Tr::tr("Dollars per conversation"), &ProjectSettings::conversationBudget);
        add("maxFailures", Tr::tr("Failed steps in a row"), &ProjectSettings::maxFailures);
    }

    ProjectSettings choices() const
    {
        return {.model = m_model->currentText().trimmed(),
                .effort = m_effort->currentData().toString(),
                .provider = m_provider->currentData().toString(),
                .fallbackModel = m_fallback->currentText().trimmed()};
    }

    void showChoices(const ProjectSettings &chosen)
    {
        offerChoices(*m_provider, m_catalogue.usableConnections(), chosen.provider,
                     [](const QString &name) { return name.isEmpty() ? Tr::tr("The default one") : name; });
        QStringList ids;
        for (const ModelInfo &model : m_catalogue.modelsOf(chosen.provider))
            ids.append(model.id);
        ids.removeAll(demoModel);
        offerChoices(*m_model, ids, chosen.model, std::identity());
        offerChoices(*m_fallback, ids, chosen.fallbackModel, std::identity());
        const QString usual = m_catalogue.defaultModel(chosen.provider);
        m_model->lineEdit()->setPlaceholderText(usual);
        offerChoices(*m_effort,
                     m_catalogue.find(chosen.model.isEmpty() ? usual : chosen.model, chosen.provider).efforts,
                     chosen.effort, effortName);
    }

    ModelCatalogue m_catalogue = ModelCatalogue::builtIn();
    QComboBox *m_provider = nullptr;
    QComboBox *m_model = nullptr;
    QComboBox *m_fallback = nullptr;
    QComboBox *m_effort = nullptr;
    QComboBox *m_mode = nullptr;
    QPlainTextEdit *m_instructions;
    QList<std::function<Result<>(ProjectSettings &)>> m_limits;
};

} // namespace

SettingsPage *makeRunsPage(const ProjectSettings &settings)
{
    return new RunsPage(settings);
}

} // namespace sadna
