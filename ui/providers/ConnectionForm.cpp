#include "ui/providers/ConnectionForm.h"

#include "agentlib/providers/Endpoint.h"
#include "agentlib/providers/ModelsFile.h"
#include "ui/dialogs/Parts.h"
#include "ui/providers/ModelTable.h"
#include "ui/providers/Saving.h"
#include "ui/theme/FlatStyle.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QtConcurrentRun>

namespace sadna {
namespace {

bool isHosted(const Connection &connection)
{
    return apiRoot(connection).scheme() == "https"_L1;
}

// The report has the models as a run would see them, with the built-in prices and the user's own.
Result<ConnectionReport> testAndPrice(const Connection &typed, bool isSaved)
{
    Result<ConnectionReport> report = testConnection(typed);
    SADNA_TRY(report);
    if (isSaved)
        SADNA_TRY(rememberModels(typed, report->models));
    const Result<ModelCatalogue> catalogue =
        ModelCatalogue::loadFor({{typed}}, isSaved ? QList<ModelInfo>() : report->models);
    SADNA_TRY(catalogue);
    report->models = catalogue->modelsOf(typed.name);
    return report;
}

} // namespace

ConnectionForm::ConnectionForm(const Connection &connection, const Connections &known, const ModelCatalogue &catalogue)
    : m_connection(connection), m_isNew(!known.find(connection.name)), m_name(new QLineEdit(connection.name)),
      m_protocol(new QComboBox), m_address(new QLineEdit(connection.baseUrl)), m_key(new QLineEdit),
      m_model(new QLineEdit(connection.model)), m_free(new QCheckBox(tr("Its models cost nothing"))),
      m_default(new QCheckBox(tr("Use it for new conversations"))),
      m_save(makeDialogButton("saveProvider", tr("&Save"))), m_outcome(makeMessage("providerOutcome")),
      m_models(new ModelTable)
{
    auto *fields = new QFormLayout;
    fields->setHorizontalSpacing(12);
    addFields(fields);
    QPushButton *testButton = makeDialogButton("testProvider", tr("&Test connection"));
    setPrimary(m_save);
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addWidget(m_save);
    buttons->addWidget(testButton);
    buttons->addStretch();
    fields->addRow(QString(), buttons);
    keepRoomFor(m_outcome);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 0);
    column->setSpacing(8);
    column->addLayout(fields);
    column->addWidget(m_outcome);
    column->addWidget(m_models, 1);
    setFocusProxy(isHosted(connection) && (connection.isBuiltIn() || connection.isUsable()) ? m_key : m_address);

    follow(known, catalogue);
    m_isEdited = m_isNew;

    connect(m_save, &QPushButton::clicked, this, &ConnectionForm::save);
    connect(testButton, &QPushButton::clicked, this, [this] { test(); });
    connect(m_models, &ModelTable::chosen, this, [this](const QString &id) {
        m_model->setText(id);
        markEdited();
    });
}

void ConnectionForm::addFields(QFormLayout *fields)
{
    const auto addInput = [&](const QString &title, QLineEdit *input, const char *name) {
        fields->addRow(title, input);
        input->setObjectName(name);
        input->setLayoutDirection(Qt::LeftToRight);
        connect(input, &QLineEdit::textEdited, this, &ConnectionForm::markEdited);
        connect(input, &QLineEdit::returnPressed, this, &ConnectionForm::save);
    };
    addInput(tr("&Name"), m_name, "providerName");
    m_protocol->setObjectName("providerProtocol");
    m_protocol->addItems({tr("Anthropic Messages"), tr("OpenAI chat completions"), tr("OpenAI Responses")});
    m_protocol->setCurrentIndex(int(m_connection.protocol));
    fields->addRow(tr("&Protocol"), m_protocol);
    connect(m_protocol, &QComboBox::activated, this, &ConnectionForm::markEdited);
    addInput(tr("Server a&ddress"), m_address, "providerAddress");
    addInput(tr("API &key"), m_key, "providerKey");
    m_key->setEchoMode(QLineEdit::Password);
    addInput(tr("Default &model"), m_model, "providerModel");
    m_model->setToolTip(tr("Type a model's id, or double-click one in the list below."));

    m_default->setObjectName("providerIsDefault");
    m_free->setObjectName("providerIsFree");
    m_free->setChecked(m_connection.isFree);
    auto *options = new QHBoxLayout;
    options->setSpacing(16);
    for (QCheckBox *option : {m_default, m_free}) {
        options->addWidget(option);
        connect(option, &QCheckBox::clicked, this, &ConnectionForm::markEdited);
    }
    options->addStretch();
    fields->addRow(QString(), options);
}

void ConnectionForm::follow(const Connections &known, const ModelCatalogue &catalogue)
{
    m_known = known;
    if (const Connection *saved = m_isNew ? nullptr : known.find(m_connection.name)) {
        m_connection = *saved;
        m_model->setPlaceholderText(catalogue.defaultModel(saved->name));
        if (!m_isEdited)
            m_models->setModels(catalogue.modelsOf(saved->name));
    }
    if (m_model->placeholderText().isEmpty())
        m_model->setPlaceholderText(tr("The first that the server lists"));
    const bool isDefault = !m_isNew && known.defaultName == m_connection.name;
    // The first connection that works is the one that the user wants.
    if (isDefault || !m_isEdited)
        m_default->setChecked(isDefault || !known.find(known.defaultName)->isUsable());
    m_default->setEnabled(!isDefault);
    m_name->setReadOnly(!m_isNew);
    m_protocol->setEnabled(m_isNew || !m_connection.isBuiltIn());
    showHints();
}

QString ConnectionForm::name() const
{
    return m_name->text().trimmed().toLower();
}

Connection ConnectionForm::typed() const
{
    Connection connection{.baseUrl = m_address->text().trimmed(),
                          .apiKey = m_key->text().trimmed(),
                          .name = name(),
                          .protocol = Protocol(m_protocol->currentIndex()),
                          .model = m_model->text().trimmed(),
                          .isFree = m_free->isChecked() && !m_address->text().trimmed().isEmpty(),
                          .savedKeyOrigin = m_connection.savedKeyOrigin};
    if (originOf(connection) == originOf(m_connection))
        connection.keyVariable = m_connection.keyVariable;
    return connection;
}

void ConnectionForm::markEdited()
{
    m_isEdited = true;
    m_testing.discard();
    m_outcome->clear();
    showHints();
    emit edited();
}

void ConnectionForm::showHints()
{
    const Connection shown = typed();
    const bool isBuiltIn = !m_isNew && m_connection.isBuiltIn();
    const bool hasVariable = !m_connection.apiKey.isEmpty() || !m_connection.authToken.isEmpty();
    m_address->setPlaceholderText(isBuiltIn ? apiRoot({.protocol = shown.protocol}).toString() : u"http://…"_s);
    if (hasVariable && (isBuiltIn || !shown.keyVariable.isEmpty()))
        m_key->setPlaceholderText(tr("Leave empty to use the key from the environment or the key file"));
    else if (shown.savedKeyOrigin == originOf(shown))
        m_key->setPlaceholderText(tr("Leave empty to keep the saved key"));
    else if (!shown.savedKeyOrigin.isEmpty())
        m_key->setPlaceholderText(tr("The saved key is for another server, and is not sent to this one"));
    else
        m_key->setPlaceholderText(isHosted(shown) ? tr("Paste a key") : tr("A local server needs none"));
    m_free->setHidden(shown.baseUrl.isEmpty());
}

// Under another connection's name, a new one would take over its place and its key.
bool ConnectionForm::checkName()
{
    const bool isFine = !m_isNew || (!name().isEmpty() && !m_known.find(name()));
    if (!isFine)
        showMessage(m_outcome, tr("Give the connection a name that no other has."), Color::Danger);
    return isFine;
}

void ConnectionForm::save()
{
    const Connection connection = typed();
    if (!checkName())
        return;

    m_testing.discard();
    showMessage(m_outcome, tr("Saving…"), Color::Muted);
    setEnabled(false);
    whenReady(QtConcurrent::run(saveFromForm, connection, m_default->isChecked()), this,
              [this, connection](const Result<QString> &said) {
                  setEnabled(true);
                  m_save->setFocus();
                  if (!said)
                      return showMessage(m_outcome, said.error().message, Color::Danger);
                  m_connection.name = connection.name;
                  m_isNew = m_isEdited = false;
                  showMessage(m_outcome, *said, Color::Success);
                  // The model menu needs the list of a server that Sadna does not know.
                  if (!connection.baseUrl.isEmpty())
                      test(*said);
                  m_key->clear();
                  emit saved();
              });
}

void ConnectionForm::test(const QString &saidBefore)
{
    if (!checkName())
        return;
    showMessage(m_outcome, QString(saidBefore + u' ' + tr("Testing…")).trimmed(), Color::Muted);
    m_testing.await(QtConcurrent::run(testAndPrice, typed(), !m_isEdited), this,
                    [this, saidBefore](const Result<ConnectionReport> &report) {
                        if (!report)
                            return showMessage(m_outcome, QString(saidBefore + u' ' + report.error().message).trimmed(),
                                               Color::Danger);
                        showReport(*report, saidBefore);
                    });
}

void ConnectionForm::showReport(const ConnectionReport &report, const QString &saidBefore)
{
    m_models->setModels(report.models);
    const auto chosen = std::ranges::find(report.models, typed().model, &ModelInfo::id);
    const QString warning = smallContextWarning(chosen == report.models.end() ? report.models.value(0) : *chosen);
    showMessage(m_outcome, QStringList{saidBefore, report.summary, warning}.join(u' ').trimmed(),
                warning.isEmpty() ? Color::Success : Color::Warning);
    if (!m_isEdited)
        emit saved();
}

} // namespace sadna
