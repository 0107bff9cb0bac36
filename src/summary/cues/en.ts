import type { Cues } from './cues';

export const EN: Cues = {
  common: [/the|is|are|it|its|it's|this|that|and|with|for|to|of|on|in|we|you|i|what|how|why/],
  joiner: [/and|but|please|also|just|so|then|ok|okay|oh|btw/],
  filler: [
    /^(?:(?:ok(?:ay)?|so|oh|ah+|hm+|uh+|lol|well|and|also|but|now|good|great|perfect|cool|thanks|hey(?: claude)?|(?:actually, )?wait(?: a sec)?|i see the (?:issue|problem)(?: now)?|i see|i mean|honestly(?: though)?|however|exactly|confirmed|found it|there it is|the (?:problem|issue) is clear|yeah)(?:[,.!]+| [-—])? )+/,
  ],
  pointsBack: [
    /^(?:(?:and|but|so|also|ok|yes|yeah|no),? )?(?:it|this|that|these|those|they|both|instead|otherwise|still)/,
  ],
  endsPointingBack: [/(?:for|to|with|in) (?:that|this|these|those)(?=[?.!]*$)/],
  reason: [/because|since|so that|so (?:it|we|they|the)|to (?:avoid|prevent|keep)|otherwise|due to/],
  purpose: [/to (?:avoid|prevent)/],
  negation: [/not|never|no longer|don'?t|doesn'?t|shouldn'?t|won'?t|can'?t|cannot|avoid|stop/, /^no(?= \w)/],
  before: [
    /instead of|rather than|(?:,|and|but) not|(?:switch|mov|migrat|chang)\w* (?:away )?from|replac(?:e|ed|ing)(?= .{1,250} with)/,
    /(?:don'?t|do not|never|no longer|let'?s not) use|stop using|forget(?: about)?|get rid of|drop|ditch/,
  ],
  after: [],

  question: [
    /^(?:(?:and|but|so|ok|also|oh|hmm+),? )*(?:what|why|how|where|which|who)(?:'s| is| are| do| does| did| can| about| would| should)/,
    /^(?:(?:and|but|so|ok|also|oh|hmm+),? )*(?:is|are|does|did|can|could|should|would|will) (?:we|you|i|it|this|that|there|the)|^do (?:we|you|i)/,
  ],
  request: [
    /»(?:now |next |let'?s )?(?:add|build|create|make|write|implement|fix|debug|refactor|update|change|remove|delete|rename|move|replace|migrate|convert|set up|setup|install|configure|investigate|find|review|explain|design|plan|improve|optimi[sz]e|reduce|extract|split|port|document|translate|generate|upgrade|deploy|integrate|support|show|print|adapt|rewrite|clean|evaluate|analy[sz]e|look (?:at|into|and see)|figure out|help|speed up|cache|store|send|switch|handle|research|compare|list|draft|validate|enable|disable|run(?= the))/,
    /i(?:'d| would)(?: \w+ly)? (?:like|love)|i (?:do )?(?:want|need)|we (?:need|have) to|let'?s (?:work on|start|do an?|get)/,
  ],
  adjustment: [
    /change|update|move|remove|delete|replace|adjust|tweak|reuse|make (?:it|the|them|that|this|these)|we could/,
  ],
  touchUp: [
    /rename|typos?|(?:an?|some) (?:\w+ )?(?:comments?|docstrings?|log(?: line| statement)?)|readme|changelog|gitignore|document it|(?:one )?(?:last|more) (?:pass|time|look)|(?:type|lint) (?:issues|errors)|also|as well|too(?=[.!?]*$)/,
  ],
  polite: [
    /(?<!how |what |why )(?:(?:can|could|would|will) you|(?:can|could) we)|we could|how (?:can|do) (?:i|we)|is there a (?:\w+ )?way|possible to|please/,
  ],
  report: [
    /(?:is|are|has|keeps?|still|now) (?:failing|broken|crashing|missing|slow|stuck)|fails|crashes|throws|hangs|getting|i get|(?<!(?:avoid|prevent) (?:\w{1,20} )?)errors?|bug(?:ged|gy)?|warnings?/,
    /(?:doesn'?t|does not|isn'?t|is not|not|don'?t|won'?t) (?:work|load|show|open|start|compil|render)\w*|can'?t (?:get|see)/,
    /(?:next|another|other|new) (?:problem|issue)|something(?: is|'s)? (?:wrong|weird|off)|some weird\w*/,
  ],
  rule: [
    /»(?:never|always|don'?t|do not|avoid|stop \w+ing|make sure|be sure|remember(?: to| that|:)|only (?:use|ever|edit|change|touch|run|commit)|use only|no more|let'?s (?:not|never|always))/,
    /(?:you|we) (?:must|should (?:never|always|not)|shouldn'?t|never|always|may not|are not allowed|(?:don'?t|do not|cannot|can'?t) (?:have access|use|touch|change))|must(?:n'?t)?|should (?:never|always)/,
    /from now on|going forward|in (?:the )?future,|at all times|under no circumstances|whenever you|every time you|before (?:(?:you|we) (?:start|commit|push|merge|finish)|committing|pushing|merging|each|every)|after (?:each|every)|off.limits|i (?:don'?t|do not|never) want|^(?:important|rule)(?=:)/,
    /»keep (?:each|every|all)|»leave \S+(?: \S+){0,3} (?:alone|untouched|as is)|yourself|you keep \w+ing|you(?:'ve| have)? \w+ed(?= .{0,250}(?:too early|too soon|prematurely))|without (?:asking|touching|changing|breaking|adding)|^no (?:new|extra|external)/,
    /^when(?:ever)? (?:you|we|\w+ing) [^,]{1,80}, (?:use|run|add|put|keep|write|ask|follow)|»follow (?:the |our )?(?:existing|same|project|repo)|our (?:convention|policy|rule)|(?:has|have|needs?) to (?:stay|remain)/,
    /while keeping|(?:write|add) (?:the |a )?(?:failing )?tests? first|(?:overriding|golden|general) (?:directive|rule|principle)|as a rule|(?:is|'s) (?:very |really )?(?:important|critical|essential) (?:to|that)/,
    /»(?:(?:stay|keep) (?:away from|out of)|hands off|(?:ask|tell|check with) (?:me )?(?:first|before))|^no (?!problem|worries|thank|idea|luck|need|error|change|difference)\w+s(?=[.!]*$)|(?:has|have) to (?:work|run) (?:offline|on|in|without|with)|»(?:write|answer|reply|respond|keep)(?= .{0,40}in (?:english|spanish|korean))/,
  ],
  choice: [
    /»(?:use|keep|prefer|stick (?:with|to)|go (?:with|for)|switch to|skip|leave|drop|forget|put (?:it|them|that|this)|call it|name it)/,
    /let'?s (?:just )?(?:use|go with|go for|keep|stick|switch|leave|skip|drop|stay|call|make it|put|store|do (?:it|this|that) (?:in|with|as))/,
    /we(?:'ll| will|'re| are|'re going to| are going to) (?:use|using|go with|going with|keep|stick\w*)|decided|decision(?=:| is)|going with|i(?:'d| would)? (?:prefer|rather)/,
    /we (?:don'?t need|do not need|only|use|prefer)|»no (?:\w+ ){1,2}(?:needed|required|please)|no need (?:to|for)|makes sense to|get rid of/,
    /instead|rather than|, not (?!if|when|sure|yet)\w+|for now|for later|for this (?:phase|pr|release|version)|out of scope|separate (?:pr|feature|phase|task|issue|ticket)|follow.?up pr|i(?:'m| am) (?:also )?thinking|thinking of/,
    /(?:»|let'?s )(?:go|switch) back to/,
    /you (?:can|may) (?:now )?(?:touch|edit|change|modify|use|push|commit)/,
    /(?:i|we)(?:'ve| have)? (?:chose|chosen|picked|settled on|went with|opted)|^\w+ it is(?=[.!,])|(?:i|we)(?: want|'d like| would like) to (?:stay|stick|keep|use)/,
  ],
  wish: [
    /(?:we|it|they|that|this|you) should(?! (?:be able|have|do an?|look|check|start|investigate|think|discuss))|should (?:be|go|stay|live|return|use|only)/,
    /i should (?:use|have used)|we want to(?! think| know| see)|i (?:do )?want (?!you|to (?:know|understand|see))\w+/,
  ],
  opinion: [/^i (?:think|reckon|feel)/],
  observation: [
    /^(?:i|we)(?:'ve| have)? (?:just |already |also |only )?(?:did|had|was|were|saw|ran|got|\w+(?<!ne)ed)|^(?:it|this|that|there)(?:'?s| is| was)|^(?:getting|seeing)|think about|i guess|seems? to|fyi|if (?:that|it)(?:'s helpful| helps)/,
  ],
  personal: [/i|we|my|our|me|please/],
  aside: [
    /never ?mind|don'?t you|i guess|use (?:\w+ )?(?:skill|\/\w+)|(?:don'?t|do not) (?:know|understand|think|see|get|worry|remember|mind|care|really)|not sure|no idea|wonder\w*|curious|confused|would depend|it depends|(?:is|as|that's) expected|must (?:be|have) (?:a|an|been|something|missed)|keep going|switch to (?:\S+ ){0,4}branch|should be (?:fine|ok|good)/,
  ],
  rejection: [
    /(?:that|this|it|which) (?:just |has |still )?(?:broke|breaks|made (?:it|things) worse|(?:did|does|wo)(?:n'?t| not) (?:work|help|fix)\w*)|^(?:still )?(?:did|does)(?:n'?t| not) work|still (?:does(?:n'?t| not) work|broken|fail\w*|not working|the same|happen\w+|there)|still (?:get|see|hav)\w* the|same (?:error|issue|problem|result)(?=$|[.,!:]| again| as before)|no (?:luck|difference)/,
    /»(?:go back|revert|undo|roll ?back|roll (?:it|that|this) back|put it back|scrap)|(?:is|'s|was|feels|are) (?:wrong|incorrect|not (?:correct|right))|that'?s not (?:what|the|it|how)|i (?:don'?t|do not) like/,
    /(?:already|we|i) tried|(?:didn'?t|did not) (?:work|help)/,
    /(?:is|was|'s) a dead end|failed (?:because|when we|for us)|^(?:\w+ing)(?= .{1,120} (?:doesn'?t|does not|won'?t) (?:work|help))|(?:doesn'?t|does not|won'?t) (?:work|help)(?= .{0,60}(?:because|since (?:we|it|the)))/,
    /(?:we|i)(?:'ve| have)? (?:already )?ruled (?:it |that )?out|(?:that|it)(?:'s| is) out(?=[.!]*$)|(?:approach|idea|attempt|workaround) (?:failed|is too|was too)/,
  ],
  changeOfMind: [
    /actually|instead|after all|on second thoughts?|changed my mind|change of plans?|scratch that|switch to|^sorry/,
    /back to|you (?:can|may)(?= (?:.{1,80} )?now)/,
  ],
  yes: [
    /^(?:(?:ok|okay|cool|great|oh),? )?(?:yes|yeah|yep|yup|sure|ok|okay|agreed|go ahead|go for it|do it|please do|sounds good|let'?s do (?:it|that)|lgtm|y$)/,
    /^(?:ok,? )?(?:do that|let'?s (?:try (?:it|that)|go(?: back)?(?=[.!]*$))|that works|works for me|approved)/,
  ],
  no: [
    /^(?:no|nope|nah)(?=$|[,.!;:]| [-—]| thanks| don| let| leave| keep| need)|i(?:'ll| will| can) \w+ (?:it|that|this|them) (?:manually|myself)|^(?:not now|not yet|never ?mind|(?:please )?don'?t(?=$|[.!]| do))/,
  ],
  procedure: [
    /you decide|try (?:it )?again|another (?:shot|try|go)|(?:more|other) questions|next (?:area|section|step)|move on|ready (?:to|for)|anything else|proceed|continue|looks? (?:good|right|ok)|make sense|(?:match|align with|what's) your|your thoughts|what do you think|to clarify|(?:want|like) to (?:discuss|do)/,
    /(?:me to|shall i|should i) (?:go ahead|start|commit|push|run|check|look|investigate|dig|explain|show|try|create (?:a|the) pr|open (?:a|the) pr)/,
  ],
  handoffClosing: [/the goal and the next step/],

  offer: [
    /(?:do you )?want me to|(?:would you )?like me to|shall (?:i|we)|should (?:i|we)|do you want|would you (?:like|prefer)|how about|what about|ok(?:ay)? (?:to|if)|i (?:suggest|propose|recommend)|my recommendation|i'd (?:suggest|recommend)/,
    /^want (?:that|it|this)|i (?:could|can) also/,
    /^want to/,
  ],
  agreement: [/^(?:agreed|understood|got it|noted|will do|makes sense|(?:good|great) (?:call|idea)|no problem)/],
  concession: [
    /^(?:(?:ah|oh|yes),? )?(?:you'?re (?:\w+ly )?(?:right|correct)|fair (?:point|enough)|(?:good|great) (?:point|catch|observation)|(?:absolutely|exactly)(?=[.!]| [-—])|thanks for (?:the )?(?:correct|clarif)\w+|sorry|(?:i|my) apologi\w+|my (?:bad|mistake))|^(?:ah|oh),? right/,
  ],
  chosen: [
    /(?:i|we)(?:'ll| will|'m going to|'ve| have|'m|'re)? (?:just |now |also )?(?:chose|chosen|choose|decided|opted|went with|go with|going with|settled on|stick(?:ing)? with|switch(?:ed|ing)? (?:to|from))|^(?:going|sticking) with|^switch(?:ed|ing) to/,
    /(?:i|we)(?:'ll| will|'m going to|'ve| have|'m)? (?:just |now |also )?(?:us(?:e|ed|ing)|keep|kept|le(?:ave|ft)|skip(?:ped)?|stor(?:e|ed))(?= .{0,250}(?:instead|rather than|because|since|so that|so it|to avoid|to prevent))/,
    /^(?:(?:design )?decision|constraints?|out of scope)(?=:)|(?:fine|safe|ok) to (?:leave|skip|ignore)|deliberately|intentionally|is intentional|on purpose|»(?:skipp(?:ed|ing)|deferred|won't fix|le(?:ft|aving) (?:\S+ ){0,3}as.is)(?=.{0,250}(?:[(:—]|because|since| - ))/,
    /(?:i'll|let me|and|by) reus(?:e|ing)|(?:as|is) (?:just )?an? (?:stopgap|interim|temporary)|(?:i'll|let me|i'm going to) \w+(?= .{0,250}for now)/,
    /(?:seems|is) (?:the )?(?:cleanest|simplest|safest|best)(?=[.,:]| [-—]| (?:option|approach|way|because|since))/,
    /^(?:decided|chose|opted)/,
  ],
  constraint: [
    /only|never|always|must|defaults?|the same|shared|once|unchanged|as.is|acceptable|no (?:new|need|changes?)|(?:do|does|will)(?:n't| not)|without/,
  ],
  changed: [
    /(?:us(?:e|ed)|(?<!is |are |was )using|now \w+s?|(?:i|we)(?:'ll| will)? \w+|let me|should(?! be| work)|switch\w*|chang\w+|replac\w+|updat\w+)(?= .{0,250}(?:instead|rather than))/,
    /(?:(?:i'll|(?:i|we) (?:need to|will)|let me) (?:just |also )?(?:use|keep|put|store|move|make(?! sure)|add|remove|skip|wrap|set|pass|return|extract|split|disable)|(?:i|we) (?:added|made|moved|removed)|should(?:n't)?|must)(?= .{0,250}(?:because|since|so that|to avoid|to prevent))/,
  ],
  remedy: [
    /(?:the|a) (?:\w+ )?(?:fix|solution|approach|workaround) (?:here )?(?:is|was)|^(?:the )?(?:\w+ )?(?:fix|solution|approach|workaround)(?: needed)?(?=:)|^proposed \w+(?=:)|fixed (?:it |this )?by/,
    /is the (?:right|correct) (?:fix|approach|solution)/,
  ],
  failed: [
    /(?:did|does|wo|do|will)(?:n't| not) (?:work|help|support|expose|accept)|did(?:n't| not) (?:fix|solve)|(?:is|are|was)(?:n't| not) (?:supported|available|installed|possible|allowed|compatible)|(?:is|are) (?:unsupported|incompatible|unavailable|blocked by|rejected by)|no longer (?:works|supported)|no (?:effect|difference)|(?:does|did)(?:n't| not) matter|(?:has|had) nothing to do with|is unrelated/,
    /(?:not|n't) (?:the (?:\w+ )?(?:cause|problem|issue|culprit|bottleneck)|an? \w+ (?:issue|problem|bug)|affected|caused by|related to|to blame|needed after all)|(?:problem|issue|bug|cause) (?:is(?:n't| not)|was(?:n't| not)|(?:is|lies|must be) (?:elsewhere|somewhere else))|ruled? out|rules out|red herring|dead end/,
    /(?:»|i |i've |i'll |let me (?:\w+ )?)(?:revert(?:ed|ing)?|roll(?:ed|ing)? back|backed out)(?= |$|\.)|made (?:it|things) worse|(?:this|that|approach|logic|assumption|idea) (?:is|was) (?:\w+ly )?(?:wrong|flawed|a mistake)|(?:is|was) (?:\w+ly )?unnecessary|(?:failed|broke) because|(?:can't|cannot|couldn't) (?:be )?(?:use|used|access|run)|i tried|i (?:don't|do not) have (?:\w+ ){0,2}(?:access|available|permission)/,
    /has no (?:\S+ ){1,2}(?:option|flag|support|api|command)|(?:can't|cannot) (?:be )?(?:import|call|reach|connect|handle|load|parse|detect|resolve|rely|share)\w*|so (?:i|we) (?:can't|cannot)|(?:hook|sandbox|policy|firewall|proxy) (?:is )?block(?:s|ed|ing)|only (?:works|runs|fires|supports|accepts)/,
    /(?:is|are|looks?) (?:fine|ok|correct|healthy)(?=(?:[.;,]| [-—]| but) (?:so )?the (?:\w+ )?(?:problem|issue|cause|bug))/,
    /^\w+ing(?= .{0,80}does(?:n't| not) (?:fix|solve))|approach (?:caused|failed|broke)|so i (?:removed|dropped|abandoned) (?:it|that)/,
  ],
  turnsAway: [
    /(?:try|take|use|need) (?:a different|another|an alternative|a simpler) (?:approach|way|strategy|method)/,
  ],
  falseAlarm: [
    /(?:is|are) (?:\w+ ){0,2}false (?:positives?|alarms?)|(?:failures?|errors?|issues?|these|those|they) (?:is|are) (?:all )?pre-existing|^pre-existing|false positives?(?=:)/,
  ],
  cause: [
    /(?:the|real|actual) (?:problem|issue|bug|cause|culprit) (?:is|was)|root cause(?: is|:)|caused by|(?:fails|failing|happens) because|^(?:found it|there it is|found the (?:bug|issue|problem|root cause))/,
  ],
  withdrawal: [
    /i was wrong|my mistake|i (?:mis\w+|was mistaken)|scratch that|on second thought|^(?:actually|wait)(?=,)|^correction/,
  ],
  guess: [/might|may|maybe|perhaps|probably|likely|could|would|if|whether|either|unless|seems?|suggests?|options?/],
  narration: [
    /(?:let me|let's|i'll|i will|i need to|i should|going to) (?:also |first |now |just |quickly )?(?:check|look|read|see|verify|search|find|examine|explore|investigate|run|test|try|confirm|review|think|understand|start|wait|know|clarify|analy[sz]e|trace|commit|continue|explain|show|help|rethink|use the \S+ (?:skill|tool|agent))/,
    /(?:using|invok\w+|launch\w*|load\w*) (?:\S+ ){0,3}skill|tests? (?:is |are )?fail\w* because|todo list|let me know|^(?:explor|research|analy[sz]|investigat|survey)(?:e|ing)?/,
  ],
  intent: [
    /^(?:now,? |first,? |next,? |so )?(?:let me|let's|i'll|i will|i (?:also )?need to|i'm going to)(?: also| now| just)?/,
  ],
  did: [
    /(?:»|(?:i|i've|we) )(?:also |just )?(?:add|chang|updat|remov|replac|mov|renam|fix|creat|switch|extract|implement|refactor|convert|delet|simplifi|disabl|enabl|wir|skipp|revert)ed/,
  ],
  nowDoes: [/(?<!^|right |for |can )now (?:\w+s|\w+ly|only|always)|no longer/, /(?:is|are) now \w+ed/],
  claim: [
    /pass(?:es|ed|ing)?|green|clean|succe\w+|works|verified|committed|pushed|ready|complete[d]?|should (?:now )?(?:work|be)/,
  ],
  next: [
    /^(?:next|then|after that),? (?:i|we)|next steps?(?: is| are| will be| would be|:)|still (?:needs?|have to|to do)|remains? to|^(?:remaining|todo|still open)(?=:)|you(?:'ll| will) need to|not yet (?:done|implemented|tested)/,
  ],

  decisionsHeading: [/decisions?|constraints?|out of scope|non.goals?|rationale|rules|ground rules/],
  optionsHeading: [/options?|alternatives?|pros|cons|trade.?offs?|approaches|weak\w*|strengths|risks/],
  nextHeading: [/next(?: steps?| up)?$|remaining|still to do|to.?do|pending|what's (?:left|next)|follow.ups?/],
  backgroundHeading: [/context|background|summary|overview|goal|problem|files?|verification|usage|notes?|risks?/],
};
