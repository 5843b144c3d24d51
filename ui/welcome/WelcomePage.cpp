#include "ui/welcome/WelcomePage.h"

#include "agentlib/providers/ModelList.h"
#include "ui/Controls.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/Icons.h"

#include <QLineEdit>
#include <QtConcurrentRun>

namespace sadna {
namespace {

PlainLabel *addParagraph(QVBoxLayout *column, const QString &text, const QFont &font, Color tint = Color::Text)
{
    auto *label = new PlainLabel(text, tint);
    label->setFont(font);
    label->setWordWrap(true);
    column->addWidget(label);
    return label;
}

QPushButton *namedButton(const char *name, const QString &text)
{
    auto *button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(true);
    return button;
}

QString sayWhereSaved(const Connection &saved, SecretPlace place)
{
    QString text = WelcomePage::tr("The address is saved.");
    if (!saved.apiKey.isEmpty() && place == SecretPlace::Keychain)
        text = WelcomePage::tr("The key is saved in the system keychain.");
    else if (!saved.apiKey.isEmpty())
        text = WelcomePage::tr("No keychain answered, so the key is saved in %1, which only you can read.")
                   .arg(keyFilePath());

    for (const auto &[variable, value] :
         {std::pair("ANTHROPIC_API_KEY", saved.apiKey), {"ANTHROPIC_BASE_URL", saved.baseUrl}}) {
        if (!value.isEmpty() && !qEnvironmentVariableIsEmpty(variable) && qEnvironmentVariable(variable) != value)
            text += u' ' + WelcomePage::tr("Unset %1 before the next start, or it will be used instead.")
                               .arg(QLatin1StringView(variable));
    }
    return text;
}

} // namespace

WelcomePage::WelcomePage(QWidget *parent)
    : QScrollArea(parent), m_key(new QLineEdit), m_address(new QLineEdit), m_save(namedButton("saveConnection", {})),
      m_test(namedButton("testConnection", tr("Test connection"))), m_leave(namedButton("leaveWelcome", {}))
{
    setObjectName("welcomePage");
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusProxy(m_key);

    auto *sheet = new QWidget;
    sheet->setMaximumWidth(fontMetrics().height() * 30);
    auto *column = new QVBoxLayout(sheet);
    column->setSpacing(6);
    column->addStretch(2);
    auto *logo = new QLabel;
    logo->setPixmap(applicationIcon().pixmap({44, 44}, devicePixelRatio()));
    column->addWidget(logo);
    QFont title = uiFont(QFont::Bold);
    title.setPointSizeF(proseFont().pointSizeF() * 1.6);
    addParagraph(column, tr("Connect Sadna to a model"), title);
    addParagraph(column, tr("Enter an Anthropic API key, or the address of a server that speaks the Messages API."),
                 uiFont(), Color::Muted);
    addConnectionForm(column);
    addDemoOffer(column);
    column->addStretch(3);

    setWidget(new QWidget);
    widget()->setBackgroundRole(QPalette::Base);
    (new QHBoxLayout(widget()))->addWidget(sheet);
}

void WelcomePage::addConnectionForm(QVBoxLayout *column)
{
    const auto addField = [&](QLineEdit *input, const char *name, const QString &title) {
        column->addSpacing(8);
        addParagraph(column, title, uiFont(QFont::DemiBold))->setBuddy(input);
        column->addWidget(input);
        input->setObjectName(name);
        input->setLayoutDirection(Qt::LeftToRight);
        connect(input, &QLineEdit::textEdited, this, &WelcomePage::edited);
        connect(input, &QLineEdit::returnPressed, m_save, &QPushButton::click);
    };
    addField(m_key, "apiKey", tr("API key"));
    m_key->setEchoMode(QLineEdit::Password);
    addField(m_address, "serverAddress", tr("Server address"));
    m_address->setPlaceholderText(tr("Leave empty for Anthropic's own API"));

    setPrimary(m_save);
    m_leave->setFlat(true);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_save);
    buttons->addWidget(m_test);
    buttons->addStretch();
    buttons->addWidget(m_leave);
    column->addSpacing(10);
    column->addLayout(buttons);
    m_outcome = addParagraph(column, {}, uiFont());
    m_outcome->setObjectName("connectionOutcome");
    m_outcome->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_outcome->setMinimumHeight(3 * fontMetrics().height());

    connect(m_test, &QPushButton::clicked, this, &WelcomePage::test);
    connect(m_save, &QPushButton::clicked, this, [this] { m_saved ? emit finished() : save(); });
    connect(m_leave, &QPushButton::clicked, this, &WelcomePage::finished);
}

void WelcomePage::addDemoOffer(QVBoxLayout *column)
{
    auto *divider = new Strip(Color::Base);
    divider->setFixedHeight(1);
    column->addWidget(divider);
    column->addSpacing(12);
    addParagraph(column, tr("Or look around first"), uiFont(QFont::DemiBold));
    addParagraph(column,
                 tr("In the demo, a script stands in for the model and repairs a temporary sample project with the "
                    "real tools. It needs no key and no network, and costs nothing."),
                 uiFont(), Color::Muted);
    QPushButton *demo = namedButton("startDemo", tr("Run the scripted demo"));
    column->addSpacing(4);
    column->addWidget(demo, 0, Qt::AlignLeading);
    connect(demo, &QPushButton::clicked, this, &WelcomePage::demoRequested);
}

void WelcomePage::start(const Result<Connection> &current)
{
    m_current = current.value_or(Connection());
    const bool hasKey = !m_current.apiKey.isEmpty() || !m_current.authToken.isEmpty();
    m_key->clear();
    m_key->setPlaceholderText(hasKey ? tr("Leave empty to keep the current key") : u"sk-ant-…"_s);
    m_address->setText(m_current.baseUrl);
    m_leave->setText(m_current.isUsable() ? tr("Back") : tr("Not now"));
    edited();
    if (!current)
        say(current.error().message, Color::Danger);
}

Connection WelcomePage::typed() const
{
    return {.baseUrl = m_address->text().trimmed(), .apiKey = m_key->text().trimmed()};
}

Connection WelcomePage::effective() const
{
    Connection connection = typed().apiKey.isEmpty() ? m_current : typed();
    connection.baseUrl = typed().baseUrl;
    return connection;
}

void WelcomePage::edited()
{
    m_saved = false;
    m_testing.discard();
    m_outcome->clear();
    m_save->setText(tr("Save"));
    m_save->setEnabled(effective().isUsable());
    m_test->setEnabled(effective().isUsable());
    m_leave->show();
}

void WelcomePage::test()
{
    say(tr("Testing…"), Color::Muted);
    m_testing.await(QtConcurrent::run(testConnection, effective()), this,
                    [this](const Result<ConnectionReport> &found) {
                        say(found ? found->summary : found.error().message, found ? Color::Success : Color::Danger);
                    });
}

void WelcomePage::save()
{
    m_testing.discard();
    say(tr("Saving…"), Color::Muted);
    whenReady(QtConcurrent::run(saveConnection, typed()), this,
              [this, saved = typed(), inUse = effective()](const Result<SecretPlace> &place) {
                  if (!place)
                      return say(place.error().message, Color::Danger);
                  say(sayWhereSaved(saved, *place), Color::Success);
                  m_saved = true;
                  m_save->setText(tr("Continue"));
                  m_leave->hide();
                  emit connectionSaved(inUse);
              });
}

void WelcomePage::say(const QString &text, Color tint)
{
    m_outcome->setText(text);
    m_outcome->setColor(tint);
}

} // namespace sadna
