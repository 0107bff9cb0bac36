import type { Cues } from './cues';

export const PT: Cues = {
  common: [/não|os|uma?|com|para|que|da|dos|das|em|está/],
  joiner: [/e|mas|por favor|também|então/],
  filler: [/^(?:(?:então|agora|beleza|perfeito|olá|excelente|encontrei o problema)[,.!]* )+/],
  pointsBack: [/^(?:(?:e|mas|sim|não),? )?(?:isso|isto|assim|ele|ela|ambos|ainda|continua)/],
  endsPointingBack: [/(?:para isso|com isso|nisso)(?=[?.!]*$)/],
  reason: [/porque|pois|já que|para (?:que|evitar|não)|devido a/],
  purpose: [/para (?:evitar|não)/],
  negation: [/não|nunca|jamais|evite|pare de/],
  before: [
    /em vez d[eoa]|ao invés d[eoa]|no lugar d[eoa]|(?:,|e) não|não (?:use|usar|utilize)|pare de usar|esqueça|(?:troc|troqu|substitu)\w+(?= .{1,250} por)/,
  ],
  after: [],

  question: [/^(?:e |mas )?(?:por que|qual|o que|onde|como (?:eu|faço|funciona))/],
  request: [
    /»(?:agora )?(?:adicione|crie|faça|escreva|implemente|corrija|conserte|refatore|atualize|altere|mude|remova|renomeie|mova|migre|instale|investigue|verifique|revise|explique|melhore|otimize|gere|ajuste|realize|analise)/,
    /quero|preciso|precisamos|gostaria|tem que/,
  ],
  adjustment: [/altere|mude|atualize|mova|remova|ajuste/],
  touchUp: [/renomeie|um comentário|também/],
  polite: [/você (?:pode|consegue)|podemos|como (?:eu )?(?:posso|faço)/],
  report: [
    /não (?:está )?(?:funciona|aparec|carreg|compil|acontec|apresent)\w*|está (?:dando|quebrad[oa]|falhando)|dá erro|um (?:problema|erro|comportamento estranho)/,
  ],
  rule: [
    /»(?:nunca|jamais|sempre|evite|lembre-se|certifique-se|garanta|pare de|se atent\w+|atente-se|preste atenção|(?:siga|seguir) (?:os?|as?) (?:padr|regr|guid)\w+)|(?:use|escreva|responda|rode|faça) sempre/,
    /»não (?:mexa|toque|use|utilize|altere|mude|modifique|apague|remova|faça|adicione|suba|instale|rode|crie|escreva|quero|deve|pode (?:usar|mudar|alterar))/,
    /a partir de agora|de agora em diante|daqui (?:pra|para) frente|proibido|obrigatório|você mesmo/,
  ],
  choice: [
    /»(?:utilize|mantenha|deixe|esqueça)|vamos (?:usar|de|com|manter|ficar)|prefiro|decidi(?:mos)?|não precisa/,
    /em vez d[eoa]|ao invés d[eoa]|por enquanto|(?:para|pra) depois|fora do escopo/,
    /vamos voltar (?:a|ao|para)/,
  ],
  wish: [/devemos|deveria|deve (?:ser|ficar|usar|ter)|quero que/],
  opinion: [/^acho que/],
  observation: [/^(?:eu |já )?(?:fiz|fizemos|acabei de|estou vendo|rodei|testei)|^(?:isso|isto) (?:é|era)/],
  personal: [/eu|meus?|minhas?|noss[oa]s?|preciso/],
  aside: [/não (?:sei|entendi|entendo|acho|se preocupe|tenho certeza)|utilize (?:\w+ )?\/\w+/],
  rejection: [
    /isso (?:quebrou|piorou|não (?:funcion|resolv)\w+)|não (?:funcionou|resolveu)|(?:ainda|continua) (?:não funciona|falhando|sem funcionar|quebrad[oa])/,
    /»(?:volte (?:atrás|para)|reverta|desfaça)|está errad[oa]|não é isso|não gostei|já tent(?:ei|amos)/,
    /^tent(?:ei|amos) (?:com|usar)|falhou porque/,
  ],
  changeOfMind: [/na verdade|pensando (?:bem|melhor)|mudei de ideia|mudança de planos/],
  yes: [/^(?:sim|pode (?:ser|fazer|seguir)|beleza|isso mesmo|concordo|manda ver)/],
  no: [/^(?:não(?=$|[,.!]| precisa| obrigad)|agora não|melhor não)/],
  procedure: [/você decide|mais perguntas|próximo passo|mais alguma coisa|prosseguir|posso (?:seguir|continuar)/],
  handoffClosing: [],

  offer: [/quer que eu|deseja que|posso|prefere|sugiro|proponho|que tal/],
  agreement: [/^(?:entendi|combinado|concordo|boa ideia)/],
  concession: [/^(?:(?:você )?(?:tem razão|está cert[oa])|desculpe|bom ponto)/],
  chosen: [
    /decidi|escolhi|optei por|^decisão(?=:)|de propósito/,
    /(?:vou usar|vamos usar|usei|usamos|mantive)(?= .{0,250}(?:em vez d|ao invés d|porque|pois|já que|para evitar))/,
    /vou (?:adotar|reutilizar|manter)/,
  ],
  constraint: [/apenas|somente|nunca|sempre|devem?|por padrão|sem alteraç\w+/],
  changed: [
    /(?:vou|vamos|troquei|substituí|agora)(?= .{0,250}(?:em vez d|ao invés d|porque|pois|já que|para evitar))/,
    /em vez de(?= .{0,250}, )/,
  ],
  remedy: [/a (?:melhor )?(?:solução|correção) (?:\w+ \w+ )?(?:é|foi)|^(?:solução|correção)(?=:)/],
  failed: [
    /não (?:funcion(?:a|ou)|resolveu|suporta|é (?:compatível|possível|suportad[oa])|está (?:disponível|instalad[oa])|pode (?:acessar|usar|ser usad[oa]))/,
    /não (?:é|era) (?:a causa|o problema)|descartei|reverti|falh(?:a|ou) (?:porque|por|com)|piorou/,
    /não (?:tem|existe) (?:a )?opção|não (?:consegue|pode) (?:importar|chamar|conectar|carregar)|só (?:funciona|aceita)|causa problemas/,
    /tentei(?= .{1,120}mas)/,
  ],
  turnsAway: [/outra abordagem|abordagem diferente|tentar de outr[ao] (?:forma|jeito)/],
  falseAlarm: [/falsos? positivos?|alarme falso/],
  cause: [/(?:o problema|a causa(?: raiz)?) (?:é|era|está)|^encontrei o problema|causad[oa] por/],
  withdrawal: [/me enganei|eu estava errado|erro meu|pensando melhor/],
  guess: [/talvez|provavelmente|poderia|pode ser|seria|parece|opç(?:ão|ões)/],
  narration: [
    /(?:vou|vamos|deixa eu|preciso) (?:verificar|ver|ler|checar|buscar|olhar|rodar|testar|investigar|analisar|aguardar)/,
  ],
  intent: [/^(?:agora |primeiro )?(?:vou|deixa eu)/],
  did: [
    /adicion(?:ei|ad[oa])|alter(?:ei|ad[oa])|atualiz(?:ei|ad[oa])|remov(?:i|id[oa])|substitu(?:í|íd[oa])|corrig(?:i|id[oa])|cri(?:ei|ad[oa])/,
  ],
  nowDoes: [/(?<!^)agora \w+/],
  claim: [/passa(?:m|ram|ndo)|passou|funcionando|com sucesso|pront[oa]|concluíd[oa]/],
  next: [/próximo passo(?: é| será|:)|^(?:em seguida|depois),? (?:vou|é preciso)|ainda (?:falta|precisa)/],

  decisionsHeading: [/decis(?:ão|ões)|restrições|fora do escopo/],
  optionsHeading: [/opç(?:ão|ões)|vantagens|desvantagens|riscos/],
  nextHeading: [/próximos? passos?|pendentes?|pendências|o que falta/],
  backgroundHeading: [/contexto|resumo|objetivo|arquivos|verificação/],
};
