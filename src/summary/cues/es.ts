import type { Cues } from './cues';

export const ES: Cues = {
  common: [/el|la|los|las|que|es|una?|con|para|por|del|en/],
  joiner: [/y|pero|por favor|también|además|vale|bueno|pues|ojo/],
  filler: [/^(?:(?:vale|bueno|pues|oye|hola|gracias|perfecto|ahora|y)[,.!]* )+/],
  pointsBack: [/^(?:(?:y|pero|sí|no),? )?(?:eso|esto|así|ambos|sigue|en su lugar|de lo contrario)/],
  endsPointingBack: [/(?:para|con|en) (?:eso|esto)(?=[?.!]*$)/],
  reason: [/porque|ya que|puesto que|dado que|para (?:que|evitar|no)|debido a|así que/],
  purpose: [/para (?:evitar|no)/],
  negation: [/nunca|jamás|ya no|evita|deja de|»no(?= \w)/],
  before: [
    /en (?:vez|lugar) de|(?:,|y) no|(?:cambi|pas|migr)\w+ de|no (?:uses|usemos|usar|utilices)|(?:deja|dejemos) de usar|olv[ií]da(?:te de)?|descarta|(?:sustitu|reemplaz)\w+(?= .{1,250} por)/,
  ],
  after: [],

  question: [/^(?:y |pero )?(?:por qué|cuál|qué (?:es|hace|pasa)|cómo (?:se|puedo|funciona)|dónde)/],
  request: [
    /»(?:ahora )?(?:añade|agrega|crea|haz|escribe|implementa|arregla|corrige|refactoriza|actualiza|cambia|elimina|borra|quita|renombra|mueve|migra|convierte|configura|instala|investiga|busca|revisa|explica|diseña|mejora|optimiza|documenta|traduce|genera|construye|monta|prepara|ayuda)(?:me)?/,
    /quiero|quisiera|necesito|necesitamos|me gustaría|hay que|vamos a|tenemos que/,
  ],
  adjustment: [/cambia|actualiza|mueve|quita|elimina|borra|ajusta|haz que/],
  touchUp: [/renombra|erratas?|un comentario|también/],
  polite: [/puedes|podrías|podemos|cómo (?:puedo|hago)|por favor/],
  report: [
    /falla|fallan|fallando|se (?:cae|cuelga|rompe)|no (?:funciona|carga|aparece|compila|arranca)|da (?:un )?error|está rot[oa]/,
  ],
  rule: [
    /»(?:nunca|jamás|siempre|evita|asegúrate|acuérdate|recuerda|deja de|nada de|s[oó]lo (?:usa|toca|edita|cambia)|usa s[oó]lo)|(?:usa|escribe|responde|ejecuta|haz|corre|pon)\w* siempre|siempre en (?:inglés|español|castellano)/,
    /»no (?:me |lo |la |los |las |le |te )?(?:toques|uses|utilices|cambies|modifiques|borres|elimines|hagas|añadas|agregues|subas|instales|ejecutes|edites|crees|escribas|pongas|vuelvas|quites|muevas|mezcles|dejes|tocar|usar|modificar|quiero|debes|se toca)/,
    // A negative order takes the subjunctive, whatever its verb.
    /»no (?:me |lo |la |los |las |le )?(?!puedes|tienes|quieres|sabes|debes|haces|entiendes|\w*(?:ones|ores|bles|ales)\b)[a-z]{3,}es(?= (?:el|la|los|las|nada|ning\w+|más) )|no hay que|no se debe/,
    /a partir de ahora|de ahora en adelante|en adelante|bajo ningún concepto|prohibido|obligatorio|debes|cada vez que (?:hagas|cambies|termines)|tú mismo|sin (?:preguntar\w*|tocar|romper)|^(?:importante|regla)(?=:)/,
    /(?:pregúnta|avísa|consúlta)me antes|antes de cada|(?:escribe|responde)(?= .{0,40}en (?:inglés|español))/,
  ],
  choice: [
    /»(?:usa|usemos|utiliza|utilicemos|usaremos|mantén|mantengamos|deja|déjalo(?! como estaba)|dejemos|ponlo|quédate con|quedémonos con|sigamos con|olvida|descarta|mejor(?! imposible| dicho| así| que))/,
    /vamos (?:a usar|con|a quedarnos)|nos quedamos con|me quedo con|prefiero|preferimos|decid(?:í|imos|ido)|no hace falta/,
    /en (?:vez|lugar) de|, no (?:con |en )?\w+(?=[,.]|$| porque)|por ahora|de momento|para (?:después|más (?:tarde|adelante))|fuera del? alcance/,
    /volvamos a|cambiemos a|pasemos a(?! otr)|ya puedes (?:tocar|editar|cambiar|modificar|usar)/,
    /elegí|elegimos|(?:he|hemos) elegido/,
  ],
  wish: [/deberíamos|deberían?|deben?|tienen? que|quiero que/],
  opinion: [/^creo que/],
  observation: [
    /^(?:ya |yo )?(?:he|hemos|acabo de|acabamos de|hice|hicimos|veo|me (?:sale|da|aparece))|^(?:eso|esto) (?:es|era)|supongo/,
  ],
  personal: [/yo|mis?|nuestr[oa]s?|quiero|necesito|por favor/],
  aside: [
    /no (?:sé|entiendo|creo|veo|te preocupes|estoy segur[oa])|ni idea|(?:usa|utiliza) (?:\w+ )?\/\w+|me pregunto|debe (?:de )?ser (?:un|algo)|siempre (?:falla|da|sale|me|he)|nunca (?:había|he|me|lo había|funciona)/,
  ],
  rejection: [
    /(?:eso|esto|así) (?:no (?:funcion|sirv|ayud|arregl)\w*|romp\w+|ha roto|lo empeor\w+)|no (?:funcionó(?!\w)|sirvió|ha funcionado)|sigue (?:sin funcionar|fallando|igual)|has roto|rompiste/,
    /»(?:vuelve (?:atrás|a la versión|a como)|reviert\w+|deshaz\w*|déjalo como estaba)|está mal|no es (?:correcto|eso|lo que)|no me gusta|ya (?:lo )?(?:prob|intent)(?:é|amos)/,
    /^(?:prob|intent)(?:é|amos) (?:con|a|usar|\w+r)|(?:hemos|he) (?:probado|intentado)|fall[oó] porque|no (?:funciona|sirve)(?= .{0,60}porque)|callejón sin salida/,
    /descartamos|no (?:ayudó|sirvió de nada|cambió nada)/,
  ],
  changeOfMind: [
    /mejor|en realidad|al final|pensándolo (?:bien|mejor)|cambio de (?:planes|idea)|cambi(?:é|ado) de (?:idea|opinión)|en su lugar|^perdón/,
    /volvamos a|ya puedes/,
  ],
  yes: [/^(?:sí(?=$|[,.!]| por favor| hazlo)|vale|dale|claro|de acuerdo|adelante|hazlo|perfecto|me parece bien)/],
  no: [/^(?:mejor no|ahora no|todavía no|no gracias|no hace falta|(?:ya )?lo hago yo)/],
  procedure: [
    /tú decides|decide tú|más preguntas|siguiente paso|algo más|continúo|continuar|sigo|te parece bien así|(?:haga|hago) (?:el )?(?:commit|push)/,
  ],
  handoffClosing: [/objetivo y el (?:(?:siguiente|próximo) paso|paso siguiente)/],

  offer: [/quieres que|te parece(?: bien)?(?: que| si)?|prefieres|propongo|sugiero|recomiendo|qué tal si|procedo a/],
  agreement: [/^(?:entendido|de acuerdo|anotado|buena idea)/],
  concession: [/^(?:tienes (?:toda la )?razón|buen punto|perdona|disculpa|lo siento)/],
  chosen: [
    /he (?:decidido|elegido|optado)|decidí|elegí|opté por|opto por|me quedo con|^decisión(?=:)|a propósito/,
    /(?:voy a usar|vamos a usar|usaré|usaremos|uso|usamos|he usado|mantengo|dejo)(?= .{0,250}(?:en (?:vez|lugar) de|porque|ya que|para evitar))/,
    /(?:voy a reutilizar|reutilizo|lo más (?:sencillo|limpio|seguro) es)/,
  ],
  constraint: [/s[oó]lo|nunca|siempre|deben?|por defecto|sin cambios/],
  changed: [/(?:voy a|vamos a|he \w+[ai]do|ahora \w+)(?= .{0,250}(?:en (?:vez|lugar) de|porque|ya que|para evitar))/],
  remedy: [/la (?:mejor )?solución (?:\w+ \w+ )?(?:es|fue)|^(?:solución|arreglo)(?=:)/],
  failed: [
    /no (?:funcion[aó]|ha funcionado|sirv(?:e|ió)|soporta|admite|es (?:compatible|posible)|está (?:disponible|instalad[oa]|soportad[oa])|se puede usar)/,
    /no (?:es|era) (?:la causa|el problema|el culpable)|descart(?:o|ad[oa]|amos)|revertí|he revertido|revierto|fall[oó] porque|fue un error|empeoró/,
    /no (?:tiene|existe) (?:la |una )?opción|no (?:se )?puede (?:importar|llamar|conectar|acceder|cargar)|s[oó]lo (?:funciona|admite|acepta)/,
    /(?:probé|intenté|he probado)(?= .{1,120}pero)/,
  ],
  turnsAway: [/(?:otro|distinto) (?:enfoque|camino)|enfoque (?:diferente|distinto)|probar de otra (?:forma|manera)/],
  falseAlarm: [/falsos? positivos?|falsa alarma/],
  cause: [/(?:el problema|la causa(?: raíz)?|el fallo) (?:es|era|está)|se debe a/],
  withdrawal: [/me equivoqué|me he equivocado|estaba equivocado|error mío|rectifico|pensándolo mejor/],
  guess: [/quizás?|tal vez|puede que|probablemente|podría\w*|sería|parece|opci(?:ón|ones)|»si/],
  narration: [
    /(?:voy a|vamos a|déjame|necesito) (?:revisar|ver|leer|comprobar|verificar|buscar|mirar|ejecutar|probar|investigar|analizar)/,
  ],
  intent: [/^(?:ahora |primero )?(?:voy a|vamos a|déjame)/],
  did: [
    /añad(?:í|ido)|agreg(?:ué|ado)|cambi(?:é|ado)|actualizad[oa]|actualicé|eliminad[oa]|sustitu(?:í|ido)|correg(?:í|ido)|cread[oa]|movido/,
  ],
  nowDoes: [/(?<!^)ahora \w+|ya no/],
  claim: [/pasan?|pasaron|funcionan?|verificad[oa]s?|con éxito|correctamente|list[oa]|completad[oa]/],
  next: [
    /(?:siguiente|próximo) paso(?: es| será|:)|^(?:a continuación|después|luego),? (?:voy|hay|haré)|(?:aún|todavía) (?:falta|queda|hay que)|^(?:faltan?|quedan?|pendiente)/,
  ],

  decisionsHeading: [/decisi(?:ón|ones)|restricciones|fuera del? alcance/],
  optionsHeading: [/opci(?:ón|ones)|alternativas?|ventajas|desventajas|riesgos/],
  nextHeading: [/(?:próximos?|siguientes?) pasos?|pendientes?|por hacer|qué falta/],
  backgroundHeading: [/contexto|resumen|objetivo|problema|archivos|verificación|notas/],
};
