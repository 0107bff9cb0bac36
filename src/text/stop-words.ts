/** Words that say nothing about a subject. Accents are left out, as they are when a word is looked up. */
export const STOP_WORDS = {
  en: `about above actually after again ago all almost already also although always am an and another any anything anyway
    are aren around as at back basically be because been before being below between both but by can cannot cant could
    couldn currently did didn didnt do does doesn doesnt doing don done dont down during each either else enough etc
    even ever every everything few for from further get gets getting go goes going gonna got had hadn has hasn have
    haven having he her here him his how however if im in indeed instead into is isn isnt it its itself ive just
    least less let lets like ll made make makes making many may maybe me might more most much must my myself need needed
    needs neither never no nor not nothing now of off on once one ones only onto or other others otherwise our out over
    own per perhaps please pls pretty probably quite rather re really same shall she should shouldn since so some
    somehow something still such than that thats the their them then there therefore theres these they thing things this
    those though through thus to too under unless until up upon us use used uses using ve very via want wanted wants was
    wasn way we well were weren what whats when whenever where whether which while who whose why will with within
    without won would wouldn yet you your yours yourself`,
  es: `ahi ahora al algo algun alguna algunas algunos alli antes aqui asi aun aunque cada como con contra cual cuales
    cuando cuanto de debe deben deberia debes del desde despues donde durante el ella ellas ellos en entonces entre era
    eres es esa esas ese eso esos esta estaba estamos estan estar estas este esto estos estoy favor fue ha haber habia
    hace hacer hacerlo hacia haga han hasta hay haz hazlo hemos la las le les lo los luego mas mi mientras mis misma mismo
    mucho muy nada necesito ni nos nosotros nuestra nuestro nunca otra otras otro otros para pero poco podemos podria
    podrias por porfa porque puede pueden puedes puedo pues que quien quiero sea segun ser si siempre sido sin sino sobre
    solo son su sus tambien tampoco tan tanto te tenemos tener tengo tiene tienen toda todas todavia todos tu tus un una
    unas uno unos usa usando usar va vamos voy ya yo`,
  pt: `agora ainda alem algum alguma ao aos apenas aquela aquele aquilo assim ate com da das dela dele deles depois
    dessa dessas desse desses desta deste deve devem deveria disso dos ela elas ele eles em entao essa essas esse esses
    estao estou eu faca faz fazer foi gostaria isso isto ja mais mesma mesmo meu meus minha minhas muito na nao nas nem
    nessa nesse nesta neste nossa nosso num numa onde os ou outra outras outro outros pela pelas pelo pelos pode podem
    poderia pois porem posso pra precisa preciso pro quais qual qualquer quando quem quero sao seja sem sempre sendo seu
    seus sua suas tambem tem temos tenho ter tudo um uma umas uns vai voce vou`,
  ko: `그리고 그런데 근데 그래서 그러면 그럼 하지만 그러나 또는 혹은 또한 이제 지금 현재 일단 먼저 다시 그냥 너무 아주
    정말 조금 모두 모든 전부 이것 그것 저것 이거 그거 저거 이걸 그걸 이게 그게 이건 그건 이런 그런 저런 이렇게 그렇게
    어떻게 어떤 무슨 무엇 여기 거기 우리 저희 내가 제가 나는 저는 대해 대한 대해서 위해 위한 위해서 통해 때문 경우 대신
    정도 같이 같은 같아 같아요 있는 있어 있어요 있다 있으면 있는지 있을까 있습니다 없는 없어 없다 없이 없습니다 해줘 해주세요
    주세요 하세요 해야 하는 하고 해서 하면 하자 한다 합니다 하나요 하도록 하려면 되는 되면 된다 됩니다 싶어 싶은데 싶어요
    것을 것이 것은 사용 부탁`,
  ja: `場合 必要 使用 以下 以上 今回 現在 自分 全部 一旦 部分 感じ 可能 方法`,
};
